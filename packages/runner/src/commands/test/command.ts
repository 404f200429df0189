// `switchback test`: decides which program runs the chosen tests, and prints their totals.
import { Status } from "../../failure.ts";
import { print } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { choosePuzzle } from "../../workspace/puzzles.ts";
import { runVitest } from "../../workspace/tools.ts";
import { readArguments, showHelp } from "../arguments.ts";
import { selectTests } from "./selection.ts";
import { clearResults, describeTotals, readTotals } from "./totals.ts";
import { testThroughTurbo } from "./turbo.ts";

const FLAGS = {
  slow: { kind: "flag", about: "Give slow rungs a minute on each input, instead of skipping them." },
  force: { kind: "flag", about: "Also run the tests whose pass turbo has cached." },
} as const;

const USAGE = "Usage: switchback test [puzzle, year or package…]   run the tests; all of them if none is named";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS);
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`test`");
  const env: Record<string, string> = flags.slow ? { SWITCHBACK_SLOW: "1" } : {};

  // In a puzzle's folder, the bare command tests that puzzle. This is also how turbo runs a puzzle's tests.
  // The test files share one process, because starting a process takes longer than most of the files do.
  const here = words.length === 0 ? choosePuzzle(home, [])?.entry.folder : undefined;
  if (here) return withTotals([here], () => runVitest(home, ["--no-isolate"], { cwd: here, env }));

  const { forTurbo, forVitest } = selectTests(home, words);
  return withTotals([home.root, ...forTurbo], async () => {
    const turboPassed = forTurbo.length === 0 || (await testThroughTurbo(home, forTurbo, { force: flags.force, env }));
    const vitestPassed = forVitest.length === 0 || (await runVitest(home, forVitest, { env }));
    return turboPassed && vitestPassed;
  });
}

/** `folders` are those in which `runTests` starts vitest. */
async function withTotals(folders: readonly string[], runTests: () => Promise<boolean>): Promise<Status> {
  clearResults(folders);
  const totals = readTotals(folders, await runTests());
  for (const line of describeTotals(totals)) print(line);
  return totals.failed === 0 ? Status.ok : Status.wrong;
}
