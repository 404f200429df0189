import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { GUESSES_FILE } from "../../answers/guesses.ts";
import { RECORDS_FILE } from "../../answers/records.ts";
import { Cancelled } from "../../execution/client/solver-process.ts";
import { Failure, reported, Status } from "../../failure.ts";
import { displayPath, userPath } from "../../files/paths.ts";
import { chooseSources } from "../../inputs/choose-sources.ts";
import { exampleSources } from "../../inputs/named-sources.ts";
import { isExample } from "../../inputs/source.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { warn } from "../../terminal/output.ts";
import type { Home } from "../../workspace/home.ts";
import type { Target } from "../target.ts";
import type { SolveFlags } from "./flags.ts";
import { solveSources } from "./solve-sources.ts";

/** An editor's save is often several events. */
const SETTLE_MS = 60;
const NOT_SOURCES = ["node_modules", RECORDS_FILE, GUESSES_FILE];
/** Hidden files, editors' backups, and what a run itself may write. */
const NOT_SOURCE_NAMES = /^\.|~$|\.(lock|cpuprofile|svg|html|dot)$/;

/** Solves again after every save, until the user interrupts it. */
export async function watchPuzzle(home: Home, target: Target, flags: SolveFlags): Promise<Status> {
  const { entry, words } = target;
  if (words.includes("-")) throw new Failure("--watch cannot read standard input again: name a file.");
  if (flags.record)
    throw new Failure("--watch does not go with --record, which would store a half-finished solver's answer.");
  let current = new AbortController();
  let running = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;

  function restart(): void {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const solve = (session: Session): Promise<void> => solveOnce(session, target, flags, signal);
    running = running.then(() => reportErrors(withSession(openSession(home, entry, { ...flags, signal }), solve)));
  }

  const { watch } = await import("chokidar");
  const outputStem = flags.out?.replace(/[^.]*$/, "");
  const isOutput = (path: string): boolean => outputStem !== undefined && path.startsWith(outputStem);
  const libraries = ["lib", ...(home.kind === "workspace" ? ["packages"] : [])].map((name) => join(home.root, name));
  const named = words.map(userPath).filter(existsSync);
  const watched = [...new Set([entry.folder, entry.inputsFolder, entry.userInputsFolder, ...libraries, ...named])];
  const isIgnored = (path: string): boolean =>
    !watched.includes(path) &&
    (NOT_SOURCES.includes(basename(path)) || NOT_SOURCE_NAMES.test(basename(path)) || isOutput(path));

  watch(watched, { ignoreInitial: true, ignored: isIgnored })
    .on("ready", restart)
    .on("error", (error) => warn(`Cannot watch for changes: ${error}`))
    .on("all", (_event, path) => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        warn(`\n── ${displayPath(path)} changed ──`);
        restart();
      }, SETTLE_MS);
    });
  return new Promise(() => undefined);
}

async function solveOnce(session: Session, target: Target, flags: SolveFlags, signal: AbortSignal): Promise<void> {
  const { inputs, options } = target.request(session.description);
  const wanted = await chooseSources(session, { inputs, examples: flags.examples, param: flags.param });
  const examples = wanted.every(isExample) ? [] : exampleSources(session);

  const { part, variant, json, timeout } = flags;
  if ((await solveSources(session, examples, { part, variant, json, timeout }, {}, signal)) === Status.ok) {
    await solveSources(session, wanted, flags, options, signal);
  } else {
    warn("An example failed, so the real input was not run.");
  }
}

/** A run that fails, even to compile, only means waiting for the next save. */
async function reportErrors(run: Promise<void>): Promise<void> {
  try {
    await run;
  } catch (error) {
    if (error instanceof Cancelled) return;
    reported(error);
  }
  warn("Waiting for a change; Ctrl-C stops.");
}
