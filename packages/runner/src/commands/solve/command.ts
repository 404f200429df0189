import { Failure, type Status } from "../../failure.ts";
import { chooseSources } from "../../inputs/choose-sources.ts";
import { openSession, withSession } from "../../session.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { allowOnly, readCommandLine } from "../arguments.ts";
import { showHelpFor } from "../puzzle-help.ts";
import { groupOf, targetOf } from "../target.ts";
import { SOLVE_FLAGS, SOLVE_USAGE } from "./flags.ts";
import { solveSources } from "./solve-sources.ts";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, SOLVE_FLAGS);
  const { flags } = line;
  if (flags.record) requireRepository(home, "--record");
  if (flags.watch) requireRepository(home, "--watch");
  if (flags.replace && !flags.record) throw new Failure("--replace goes with --record.");
  if (flags.inspect && flags.profile)
    throw new Failure("--inspect does not go with --profile: profile in the debugger.");
  const group = groupOf(home, line.words);
  const target = group ? undefined : targetOf(home, line);

  if (flags.help) return showHelpFor(home, target, SOLVE_USAGE, SOLVE_FLAGS, flags);
  if (!target) {
    if (group) return (await import("./all.ts")).solveAll(home, group, line);
    allowOnly(line, { json: SOLVE_FLAGS.json });
    return (await import("./list.ts")).listCommand(home, flags);
  }
  if (flags.watch) return (await import("./watch.ts")).watchPuzzle(home, target, flags);

  return withSession(openSession(home, target.entry, flags), async (session) => {
    const { inputs, options } = target.request(session.description);
    const sources = await chooseSources(session, { inputs, examples: flags.examples, param: flags.param });
    return solveSources(session, sources, flags, options);
  });
}
