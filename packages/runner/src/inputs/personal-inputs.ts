// The user's own inputs, which live in a puzzle's private/ folder and must not be published.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, isSameFile } from "../files/identity.ts";
import { displayPath } from "../files/paths.ts";
import type { Session } from "../session.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import { inputFiles, isBlankFile, isStressFile } from "./input-files.ts";
import type { Source } from "./source.ts";

export function ownInputPath(puzzle: PuzzleEntry): string {
  return join(puzzle.userInputsFolder, "private", "input.txt");
}

/** The user's own input: private/input.txt, or failing that the first other file there. A blank file is none, and nor is one from `stress`. */
export function ownSource(session: Session): Source | undefined {
  const files = inputFiles(session, join(session.entry.userInputsFolder, "private")).filter(
    (file) => !isBlankFile(file) && !isStressFile(file),
  );
  const path = files.find((file) => file === ownInputPath(session.entry)) ?? files[0];
  return path === undefined ? undefined : { label: displayPath(path), path, origin: "your input" };
}

/** Whether a source is a file in private/ under any name, or has the text of one, as a copy or a pipe may. */
export function isPersonal(session: Session, { path }: Source, text: string): boolean {
  const folder = join(session.entry.userInputsFolder, "private");
  if (path !== undefined && entriesOf(folder, true).some((file) => isSameFile(file, path))) return true;
  const withoutSpaces = (each: string): string => each.replace(/\s+/g, "");
  return inputFiles(session, folder).some((file) => withoutSpaces(readFileSync(file, "utf8")) === withoutSpaces(text));
}
