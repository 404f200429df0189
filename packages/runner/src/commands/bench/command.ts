import { join } from "node:path";
import { readArguments, showHelp } from "../../arguments.ts";
import { reportText } from "../../benchmarks/formats/terminal.ts";
import type { Report } from "../../benchmarks/report.ts";
import { Failure, Status, worstOf } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { print, warn } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { choosePuzzle, listPuzzles, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { checkDeliverable, deliver } from "./deliver.ts";
import { benchThroughTurbo, flagsForEach, isPartOfSummary, leaveForSummary, summarise } from "./everything.ts";
import { BENCH_FLAGS, BENCH_USAGE, type BenchFlags } from "./flags.ts";
import { hasBenchmarks, measurePackage } from "./measure-package.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import { updateReadme } from "./readme.ts";

export async function benchCommand(home: Home, args: readonly string[]): Promise<Status> {
  const { words, flags } = readArguments(args, BENCH_FLAGS);
  if (flags.help) return showHelp(BENCH_USAGE, BENCH_FLAGS);
  if (flags.readme) requireRepository(home, "--readme");
  checkDeliverable(home, flags);

  const shared = choosePackage(home, words);
  const chosen = shared ? undefined : choosePuzzle(home, words);
  if (chosen) {
    return withSession(open(home, chosen.entry, flags), (session) => benchPuzzle(session, args, chosen.named));
  }
  readArguments(args, BENCH_FLAGS, {});
  if (shared) {
    const report = await measurePackage(home, shared.folder, shared.topics, flags);
    leaveForSummary(report);
    return deliver(home, report, flags);
  }
  if (flags.part || flags.variant || flags.vs) throw new Failure("--part, --variant and --vs need a puzzle's name.");
  return home.kind === "workspace" ? benchThroughTurbo(home, flags) : benchInstalled(home, flags);
}

/** A shared package, by its name or from inside its folder. */
function choosePackage(home: Home, words: readonly string[]): { folder: string; topics: string[] } | undefined {
  if (home.kind !== "workspace") return undefined;
  const packages = join(home.root, "packages");
  const here = pathWithin(packages, process.cwd());
  const [name, ...topics] = here ? [here, ...words] : words;
  return name && hasBenchmarks(join(packages, name)) ? { folder: join(packages, name), topics } : undefined;
}

function open(home: Home, entry: PuzzleEntry, flags: BenchFlags): Promise<Session> {
  return openSession(home, entry, { ...flags, muted: true });
}

async function benchPuzzle(session: Session, args: readonly string[], isNamed: boolean): Promise<Status> {
  const { home, entry, description } = session;
  const { words, flags, options } = readArguments(args, BENCH_FLAGS, description.options);
  if (isPartOfSummary() && !hasDefaultInput(session, description.benchInput)) {
    warn(`Skipped ${entry.name}: it has no input.`);
    return Status.ok;
  }
  const inputs = words.slice(isNamed ? 1 : 0);
  // A README's figures should be ones that its readers can repeat.
  const request = { inputs, examples: flags.examples, fallback: description.benchInput, preferShipped: flags.readme };
  const { report, refusals, status } = await measurePuzzle(
    session,
    await chooseSources(session, request),
    flags,
    options,
  );

  for (const { message, ...input } of refusals) {
    warn(message);
    if (flags.json) print(JSON.stringify({ puzzle: entry.name, ...input, error: { message } }));
  }
  leaveForSummary(report);
  const outcome = worstOf([status, await deliver(home, report, flags)]);
  if (flags.readme && outcome === Status.ok) updateReadme(entry.folder, report);
  return outcome;
}

/** The installed command has no turbo, and only puzzles to measure. */
async function benchInstalled(home: Home, flags: BenchFlags): Promise<Status> {
  const reports: Report[] = [];
  for (const entry of listPuzzles(home)) {
    const { report } = await withSession(open(home, entry, flags), async (session) => {
      const request = { inputs: [], examples: flags.examples, fallback: session.description.benchInput };
      return measurePuzzle(session, await chooseSources(session, request), flagsForEach(flags), {});
    });
    if (!flags.json) print(`${reportText(report)}\n`);
    reports.push(report);
  }
  return summarise(home, reports, flags);
}
