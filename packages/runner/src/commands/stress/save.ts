// Where a counterexample's input is kept.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createFile, writeOutput } from "../../files/gate.ts";
import { pathWithin } from "../../files/paths.ts";
import { stressFileName } from "../../inputs/input-files.ts";
import { keepOutOfGit } from "../../inputs/unpublished.ts";
import type { Session } from "../../session.ts";
import type { Counterexample } from "../../stress/search.ts";

/** Saves it among the puzzle's inputs, under a name made from its text, and returns the file's path. */
export function saveCounterexample(session: Session, counterexample: Counterexample): string {
  const { problem, failed, reference } = counterexample;
  const { home } = session;
  const isPublic = isPublicInput(session, counterexample);
  const inputs = session.entry.userInputsFolder;
  const folder = home.kind === "bare" ? join(home.root, ".switchback") : isPublic ? inputs : join(inputs, "private");
  const path = join(folder, stressFileName(createHash("sha256").update(problem.text).digest("hex").slice(0, 8)));
  const text = `${problem.text}\n`;
  const isSaved = existsSync(path) && readFileSync(path, "utf8") === text;
  if (!isSaved && !isPublic) keepOutOfGit(home, path);
  if (!isSaved) writeOutput(path, text);

  // A file that the input refers to is looked for beside it, so it gets a copy there.
  const { companionNames = [], companions = [] } = reference.companionNames ? reference : failed;
  for (const [index, name] of companionNames.entries())
    if (name === basename(name)) createFile(resolve(folder, name), `${companions[index]}\n`);
  return path;
}

/** Samples, examples and shipped files may be published. Any other input could be a personal one, wherever it lies. */
function isPublicInput({ entry }: Session, { origin: { source, example }, isSample }: Counterexample): boolean {
  if (entry.isInstalled) return false;
  const place = source.path && pathWithin(entry.inputsFolder, source.path);
  return isSample || example !== undefined || (!!place && !place.includes("/"));
}
