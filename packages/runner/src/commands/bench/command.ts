import { join } from "node:path";
import { readCommandLine, showHelp } from "../../arguments.ts";
import { reportText } from "../../benchmarks/formats/terminal.ts";
import type { Report } from "../../benchmarks/report.ts";
import { Failure, reported, Status, worstOf } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { print, warn, warnOfInput } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { listPuzzles, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { type Target, targetOf } from "../target.ts";
import { checkDeliverable, deliver, statusOfReport } from "./deliver.ts";
import { benchThroughTurbo, flagsForEach, isPartOfSummary, leaveForSummary, summarise } from "./everything.ts";
import { BENCH_FLAGS, BENCH_USAGE, type BenchFlags } from "./flags.ts";
import { hasBenchmarks, measurePackage } from "./measure-package.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import { updateReadme } from "./readme.ts";

export async function benchCommand(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, BENCH_FLAGS);
  const { flags } = line;
  if (flags.help) return showHelp(BENCH_USAGE, BENCH_FLAGS);
  if (flags.readme) requireRepository(home, "--readme");
  checkDeliverable(home, flags);

  const shared = choosePackage(
    home,
    line.words.map(({ text }) => text),
  );
  const target = shared ? undefined : targetOf(home, line);
  if (target) return withSession(open(home, target.entry, flags), (session) => benchPuzzle(session, target, flags));
  line.withOptions({});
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

async function benchPuzzle(session: Session, target: Target, flags: BenchFlags): Promise<Status> {
  const { home, entry, description } = session;
  const { inputs, options } = target.request(description);
  if (flags.readme && entry.isInstalled) throw new Failure(`--readme is for your own puzzles, not for ${entry.name}.`);
  if (isPartOfSummary() && !hasDefaultInput(session, description.benchInput)) return skip(session);
  // A README's figures should be ones that its readers can repeat.
  const request = { inputs, examples: flags.examples, fallback: description.benchInput, preferShipped: flags.readme };
  const { report, refusals, status } = await measurePuzzle(
    session,
    await chooseSources(session, request),
    flags,
    options,
  );

  for (const { message, ...input } of refusals) {
    warnOfInput(message);
    if (flags.json) print(JSON.stringify({ puzzle: entry.name, ...input, error: { message } }));
  }
  leaveForSummary(report);
  const outcome = worstOf([status, await deliver(home, report, flags)]);
  if (flags.readme && outcome === Status.ok && report.tables.length > 0) updateReadme(entry.folder, report);
  return outcome;
}

/** The installed command has no turbo, and only puzzles to measure. One that fails costs the others nothing. */
async function benchInstalled(home: Home, flags: BenchFlags): Promise<Status> {
  const reports: Report[] = [];
  const statuses: Status[] = [];

  async function measure(session: Session): Promise<Status> {
    const fallback = session.description.benchInput;
    if (!hasDefaultInput(session, fallback)) return skip(session);
    const sources = await chooseSources(session, { examples: flags.examples, fallback, preferShipped: flags.readme });
    const { report, refusals, status } = await measurePuzzle(session, sources, flagsForEach(flags), {});
    for (const { message } of refusals) warnOfInput(message);
    if (!flags.json) print(`${reportText(report)}\n`);
    reports.push(report);
    if (flags.readme && worstOf([status, statusOfReport(report)]) === Status.ok)
      updateReadme(session.entry.folder, report);
    return status;
  }

  for (const entry of listPuzzles(home))
    statuses.push(await withSession(open(home, entry, flags), measure).catch(reported));
  return worstOf([...statuses, await summarise(home, reports, flags)]);
}

function skip({ entry }: Session): Status {
  warn(`Skipped ${entry.name}: it has no input.`);
  return Status.ok;
}
