import { join } from "node:path";
import { hasBaseline } from "../../benchmarks/baselines.ts";
import { reportText } from "../../benchmarks/formats/terminal.ts";
import { type Report, thisMachine } from "../../benchmarks/report.ts";
import { checkOutRevision } from "../../benchmarks/revision.ts";
import { Failure, reported, Status, worstOf } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose.ts";
import { openSession, type Session, withSession } from "../../session.ts";
import { print, warn, warnOfInput } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { listPuzzles, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { readCommandLine, showHelp } from "../arguments.ts";
import { type Group, groupOf, type Target, targetOf } from "../target.ts";
import { checkDeliverable, deliver, statusOfReport } from "./deliver.ts";
import { benchThroughTurbo, isPartOfSummary, leaveForSummary, summarise } from "./everything.ts";
import { BENCH_FLAGS, BENCH_USAGE, type BenchFlags } from "./flags.ts";
import { hasBenchmarks, measurePackage } from "./measure-package.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import type { Plan } from "./plan.ts";
import { updateReadme } from "./readme.ts";

export async function benchCommand(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, BENCH_FLAGS);
  const { flags } = line;
  if (flags.help) return showHelp(BENCH_USAGE, BENCH_FLAGS);
  if (flags.readme) requireRepository(home, "--readme");
  checkDeliverable(home, flags);
  const { against } = flags;
  const revision = against && !hasBaseline(home, against) ? checkOutRevision(home, against) : undefined;
  const plan = { flags, revision, isOneOfMany: isPartOfSummary() };

  const words = line.words.map(({ text }) => text);
  const shared = choosePackage(home, words);
  const group = shared ? undefined : groupOf(home, words);
  const target = shared || group ? undefined : targetOf(home, line);
  if (target) return withSession(open(home, target.entry, flags), (session) => benchPuzzle(session, target, plan));
  line.withOptions({});
  if (shared) {
    const report = await measurePackage(home, shared.folder, shared.topics, plan);
    leaveForSummary(report);
    return deliver(home, report, flags);
  }
  if (flags.variant || flags.vs) throw new Failure("--variant and --vs need a puzzle's name.");
  if (group) return benchDefaults(home, group, plan);
  if (flags.part) throw new Failure("--part needs a puzzle's name, a year or `all`.");
  return home.kind === "workspace" ? benchThroughTurbo(home, flags) : benchInstalled(home, plan);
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

async function benchPuzzle(session: Session, target: Target, plan: Plan): Promise<Status> {
  const { flags } = plan;
  const { home, entry, description } = session;
  const { inputs, options } = target.request(description);
  if (flags.readme && entry.isInstalled) throw new Failure(`--readme is for your own puzzles, not for ${entry.name}.`);
  if (plan.isOneOfMany && !hasDefaultInput(session, description.benchInput)) return skip(session);
  // A README's figures should be ones that its readers can repeat.
  const request = { inputs, examples: flags.examples, fallback: description.benchInput, preferShipped: flags.readme };
  const { report, refusals, status } = await measurePuzzle(session, await chooseSources(session, request), {
    ...plan,
    options,
  });

  for (const { message, ...input } of refusals) {
    warnOfInput(message);
    if (flags.json) print(JSON.stringify({ puzzle: entry.name, ...input, error: { message } }));
  }
  leaveForSummary(report);
  const outcome = worstOf([status, await deliver(home, report, flags)]);
  if (flags.readme && outcome === Status.ok && report.tables.length > 0) updateReadme(entry.folder, report);
  return outcome;
}

async function benchDefaults(home: Home, { title, entries }: Group, plan: Plan): Promise<Status> {
  if (plan.flags.readme) throw new Failure("--readme needs whole ladders: name a puzzle, or none.");
  const { reports, status } = await measureEach(home, entries, { ...plan, isDefaultsOnly: true });
  const tables = reports.flatMap((report) => report.tables);
  return worstOf([
    status,
    await deliver(home, { title, machine: thisMachine(), tables, isOverview: true }, plan.flags),
  ]);
}

/** The installed command has no turbo, and only puzzles to measure. */
async function benchInstalled(home: Home, plan: Plan): Promise<Status> {
  const { reports, status } = await measureEach(home, listPuzzles(home), plan);
  return worstOf([status, await summarise(home, reports, plan.flags)]);
}

/** A puzzle that fails costs the others nothing. */
async function measureEach(
  home: Home,
  entries: readonly PuzzleEntry[],
  plan: Plan,
): Promise<{ reports: Report[]; status: Status }> {
  const { flags } = plan;
  const reports: Report[] = [];
  const statuses: Status[] = [];

  async function measure(session: Session): Promise<Status> {
    const { benchInput: fallback, parts } = session.description;
    if (!hasDefaultInput(session, fallback)) return skip(session);
    if (!parts.some(({ part }) => part === (flags.part ?? part))) return Status.ok;
    const sources = await chooseSources(session, { examples: flags.examples, fallback, preferShipped: flags.readme });
    const { report, refusals, status } = await measurePuzzle(session, sources, { ...plan, isOneOfMany: true });
    for (const { message } of refusals) warnOfInput(message);
    if (!flags.json && !plan.isDefaultsOnly) print(`${reportText(report)}\n`);
    reports.push(report);
    if (flags.readme && worstOf([status, statusOfReport(report)]) === Status.ok)
      updateReadme(session.entry.folder, report);
    return status;
  }

  for (const entry of entries) statuses.push(await withSession(open(home, entry, flags), measure).catch(reported));
  return { reports, status: worstOf(statuses) };
}

function skip({ entry }: Session): Status {
  warn(`Skipped ${entry.name}: it has no input.`);
  return Status.ok;
}
