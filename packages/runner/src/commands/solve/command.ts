import { readArguments, showHelp } from "../../arguments.ts";
import { Failure, type Status } from "../../failure.ts";
import { chooseSources } from "../../inputs/choose.ts";
import { openSession, withSession } from "../../session.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { choosePuzzle } from "../../workspace/puzzles.ts";
import { SOLVE_FLAGS, SOLVE_USAGE } from "./flags.ts";
import { solveSources } from "./solve-sources.ts";

export async function solveCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, SOLVE_FLAGS);
  if (flags.record) requireRepository(home, "--record");
  if (flags.watch) requireRepository(home, "--watch");
  if (flags.replace && !flags.record) throw new Failure("--replace goes with --record.");
  const chosen = words[0] === "all" ? undefined : choosePuzzle(home, words);

  if (!chosen) {
    if (flags.help) return showHelp(SOLVE_USAGE, SOLVE_FLAGS);
    if (words[0] === "all") return (await import("./all.ts")).solveAll(home, args);
    return (await import("./list.ts")).listCommand(home, args);
  }
  if (flags.watch && !flags.help) return (await import("./watch.ts")).watchPuzzle(home, chosen, args);

  return withSession(openSession(home, chosen.entry, flags), async (session) => {
    if (flags.help) return showHelp(SOLVE_USAGE, SOLVE_FLAGS, session.description.options);
    const { words, options } = readArguments(args, SOLVE_FLAGS, session.description.options);
    const inputs = words.slice(chosen.named ? 1 : 0);
    const sources = await chooseSources(session, {
      inputs,
      examples: flags.examples,
      fallback: session.description.defaultInput,
    });
    return solveSources(session, sources, flags, options);
  });
}
