import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sumBy } from "es-toolkit";
import { Failure, Status } from "../../failure.ts";
import { writing } from "../../files/gate.ts";
import { pathWithin } from "../../files/paths.ts";
import { print } from "../../terminal/output.ts";
import { commandName } from "../../workspace/command-name.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { choosePuzzle, findPuzzle, listPuzzles } from "../../workspace/puzzles.ts";
import { runVitest } from "../../workspace/tools.ts";
import { readArguments, showHelp } from "../arguments.ts";
import { testThroughTurbo } from "./turbo.ts";

const FLAGS = {
  slow: { kind: "flag", about: "Give slow rungs a minute on each input, instead of skipping them." },
  force: { kind: "flag", about: "Also run the tests whose pass turbo has cached." },
} as const;

const USAGE = "Usage: switchback test [puzzle or package…]   run the tests; all of them if none is named";

/** Written by vitest in the folder that it runs in, and restored by turbo with a cached pass. */
const RESULTS_FILE = join(".turbo", "test-results.json");

interface Results {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  success: boolean;
}

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, FLAGS);
  if (flags.help) return showHelp(USAGE, FLAGS);
  requireRepository(home, "`test`");
  const env: Record<string, string> = flags.slow ? { SWITCHBACK_SLOW: "1" } : {};

  // This is also what turbo runs for a puzzle. Its test files share a process, which costs more to start than most take.
  const here = words.length === 0 ? choosePuzzle(home, [])?.entry.folder : undefined;
  if (here) return withTotals([here], () => runVitest(home, ["--no-isolate"], { cwd: here, env }));

  const folders = words.length > 0 ? words.map((word) => folderNamed(home, word)) : allFolders(home);
  const paths = folders.map((folder) => pathWithin(home.root, folder));
  const lib = join(home.root, "lib");
  const hasLibTests =
    words.length === 0 &&
    existsSync(lib) &&
    readdirSync(lib, { recursive: true }).some((name) => /\.test\.ts$/.test(String(name)));
  // What turbo does not run is run by one vitest at the root.
  const forVitest = [...(home.kind === "repository" ? paths : []), ...(hasLibTests ? [lib] : [])].map(
    (path) => `${path}/`,
  );
  const filters = words.length > 0 ? paths.map((path) => `--filter=./${path}`) : [];
  const options = ["--concurrency=100%", "--log-order=grouped", ...filters, ...(flags.force ? ["--force"] : [])];
  const isWorkspace = home.kind === "workspace";
  return withTotals([home.root, ...(isWorkspace ? folders : [])], async () => {
    const hasPassed = !isWorkspace || (await testThroughTurbo(home, folders, options, env));
    return (forVitest.length === 0 || (await runVitest(home, forVitest, { env }))) && hasPassed;
  });
}

async function withTotals(folders: readonly string[], run: () => Promise<boolean>): Promise<Status> {
  const files = [...new Set(folders)].map((folder) => join(folder, RESULTS_FILE));
  for (const file of files.filter(existsSync)) writing(file, () => rmSync(file, { force: true }));
  const hasPassed = await run();

  const results = files.filter(existsSync).map((file): Results => JSON.parse(readFileSync(file, "utf8")));
  // A test file that does not load fails its package without failing any one test.
  const failures = sumBy(results, (each) => Math.max(each.numFailedTests, each.success ? 0 : 1));
  const failed = Math.max(failures, hasPassed ? 0 : 1);
  const passed = sumBy(results, (each) => each.numPassedTests);
  const skipped = sumBy(results, (each) => each.numPendingTests);
  print(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
  return failed === 0 ? Status.ok : Status.wrong;
}

function folderNamed(home: Home, word: string): string {
  const shared = join(home.root, "packages", word);
  if (packageFolders(home).includes(shared)) return shared;
  const { name, folder, isInstalled } = findPuzzle(home, word);
  if (!isInstalled) return folder;
  throw new Failure(
    `${name} is installed without its tests. \`${commandName(home, "solve")} ${name}\` checks its answers.`,
  );
}

function allFolders(home: Home): string[] {
  return [...packageFolders(home), ...listPuzzles(home).map(({ folder }) => folder)];
}

function packageFolders(home: Home): string[] {
  if (home.kind !== "workspace") return [];
  const parent = join(home.root, "packages");
  return readdirSync(parent, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(parent, entry.name) : [],
  );
}
