import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { HELP_FLAG, readArguments, showHelp } from "../arguments.ts";
import { Status } from "../failure.ts";
import { pathWithin } from "../files/paths.ts";
import { print } from "../terminal/output.ts";
import { type Home, requireRepository } from "../workspace/home.ts";
import { findPuzzle, listPuzzles } from "../workspace/puzzles.ts";
import { runTurbo } from "../workspace/tools.ts";

const FLAGS = {
  slow: { kind: "flag", about: "Give slow rungs a minute on each input, instead of skipping them." },
  force: { kind: "flag", about: "Also run the tests whose pass turbo has cached." },
  ...HELP_FLAG,
} as const;

const USAGE = "Usage: switchback test [puzzle or package…]   run tests through turbo; all of them if none is named";

/** Written by vitest, and restored by turbo with a cached pass. */
const RESULTS_FILE = join(".turbo", "test-results.json");

interface Results {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  success: boolean;
}

export async function testCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS, {});
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`test`");
  const folders = words.length > 0 ? words.map((word) => folderNamed(home, word)) : allFolders(home);
  for (const folder of folders) rmSync(join(folder, RESULTS_FILE), { force: true });

  const filters = words.length > 0 ? folders.map((folder) => `--filter=./${pathWithin(home.root, folder)}`) : [];
  const turboArgs = [
    "test",
    "--concurrency=100%",
    "--log-order=grouped",
    ...filters,
    ...(flags.force ? ["--force"] : []),
  ];
  const hasPassed = await runTurbo(home, turboArgs, { env: flags.slow ? { SWITCHBACK_SLOW: "1" } : {} });

  const results = folders
    .map((folder) => join(folder, RESULTS_FILE))
    .filter(existsSync)
    .map((file): Results => JSON.parse(readFileSync(file, "utf8")));
  const total = (count: (each: Results) => number): number => results.reduce((sum, each) => sum + count(each), 0);
  // A test file that does not load fails its package without failing any one test.
  const failed = Math.max(
    hasPassed ? 0 : 1,
    total((each) => Math.max(each.numFailedTests, each.success ? 0 : 1)),
  );
  const skipped = total((each) => each.numPendingTests);
  print(`${total((each) => each.numPassedTests)} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
  return failed === 0 ? Status.ok : Status.wrong;
}

function folderNamed(home: Home, word: string): string {
  const packages = join(home.root, "packages");
  return readdirSync(packages).includes(word) ? join(packages, word) : findPuzzle(home, word).folder;
}

function allFolders(home: Home): string[] {
  const packages = readdirSync(join(home.root, "packages"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [
    ...packages.map(({ name }) => join(home.root, "packages", name)),
    ...listPuzzles(home).map(({ folder }) => folder),
  ];
}
