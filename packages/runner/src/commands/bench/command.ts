import { join } from "node:path";
import { hasBaseline } from "../../benchmarks/baselines.ts";
import { reportText, summaryText } from "../../benchmarks/formats/terminal.ts";
import { type Report, thisMachine } from "../../benchmarks/report.ts";
import { checkOutRevision } from "../../benchmarks/revision.ts";
import { Failure, reported, Status, worstOf } from "../../failure.ts";
import { pathWithin } from "../../files/paths.ts";
import { chooseSources, hasDefaultInput } from "../../inputs/choose-sources.ts";
import { openSession, withSession } from "../../session.ts";
import { print, warn } from "../../terminal/output.ts";
import { type Home, requireRepository } from "../../workspace/home.ts";
import { listPuzzles, type PuzzleEntry } from "../../workspace/puzzles.ts";
import { readCommandLine, showHelp } from "../arguments.ts";
import { groupOf, type Target, targetOf } from "../target.ts";
import { checkDeliverable, deliver, statusOfReport, updateReadme } from "./deliver.ts";
import { benchThroughTurbo, isPartOfSummary, type Reports } from "./everything.ts";
import { hasBenchmarks, measurePackage } from "./measure-package.ts";
import { measurePuzzle } from "./measure-puzzle.ts";
import { BENCH_FLAGS, BENCH_USAGE, type Plan } from "./plan.ts";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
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
  const group = shared ? undefined : groupOf(home, line.words);
  const target = shared || group ? undefined : targetOf(home, line);
  if (target) return benchPuzzle(home, target, plan, (report) => deliver(home, report, flags));
  line.withOptions({});
  if (shared) return deliver(home, await measurePackage(home, shared.folder, shared.topics, plan), flags);
  if (flags.variant || flags.vs) throw new Failure("--variant and --vs need a puzzle's name.");
  if (group && flags.readme) throw new Failure("--readme needs whole ladders: name a puzzle, or none.");
  if (!group && flags.part) throw new Failure("--part needs a puzzle's name, a year or `all`.");
  const { reports, status } =
    !group && home.kind === "workspace"
      ? await benchThroughTurbo(home, { ...flags, against: revision && against })
      : await benchEach(home, group?.entries ?? listPuzzles(home), {
          ...plan,
          isOneOfMany: true,
          isDefaultsOnly: !!group,
        });
  const tables = reports.flatMap((report) => report.tables);
  const all = { title: group?.title ?? "Switchback", machine: thisMachine(), tables, isOverview: !!group };
  return worstOf([status, await deliver(home, all, flags, group ? reportText : summaryText)]);
}

/** A shared package, by its name or from inside its folder. */
function choosePackage(home: Home, words: readonly string[]): { folder: string; topics: string[] } | undefined {
  if (home.kind !== "workspace") return undefined;
  const packages = join(home.root, "packages");
  const here = pathWithin(packages, process.cwd());
  const [name, ...topics] = here ? [here, ...words] : words;
  return name && hasBenchmarks(join(packages, name)) ? { folder: join(packages, name), topics } : undefined;
}

function benchPuzzle(
  home: Home,
  { entry, request }: Omit<Target, "words">,
  plan: Plan,
  present: (report: Report) => Status | Promise<Status>,
): Promise<Status> {
  const { flags, isOneOfMany } = plan;
  if (flags.readme && entry.isInstalled) throw new Failure(`--readme is for your own puzzles, not for ${entry.name}.`);
  return withSession(openSession(home, entry, { ...flags, muted: true }), async (session) => {
    const { benchInput: fallback, parts } = session.description;
    const { inputs, options } = request(session.description);
    const hasPart = parts.some(({ part }) => part === (flags.part ?? part));
    if (isOneOfMany && !(hasPart && hasDefaultInput(session, fallback))) {
      warn(`Skipped ${entry.name}: it has no ${hasPart ? "input" : `part ${flags.part}`}.`);
      return Status.ok;
    }
    // A README's figures should be ones that its readers can repeat.
    const sources = await chooseSources(session, {
      inputs,
      examples: flags.examples,
      fallback,
      preferShipped: flags.readme,
    });
    const { report, status } = await measurePuzzle(session, sources, options, plan);
    const outcome = worstOf([status, await present(report)]);
    if (flags.readme && outcome === Status.ok && report.tables.length > 0) updateReadme(entry.folder, report);
    return outcome;
  });
}

/** For a year, and for the installed command, which has no turbo. A puzzle that fails costs the others nothing. */
async function benchEach(home: Home, entries: readonly PuzzleEntry[], plan: Plan): Promise<Reports> {
  const reports: Report[] = [];
  const statuses: Status[] = [];
  function keep(report: Report): Status {
    reports.push(report);
    if (!plan.flags.json && !plan.isDefaultsOnly) print(`${reportText(report)}\n`);
    return statusOfReport(report);
  }
  for (const entry of entries)
    statuses.push(
      await benchPuzzle(home, { entry, request: () => ({ inputs: [], options: {} }) }, plan, keep).catch(reported),
    );
  return { reports, status: worstOf(statuses) };
}
