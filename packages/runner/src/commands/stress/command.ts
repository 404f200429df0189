// `stress`: finds an input on which a variant disagrees with a reference, and makes it small.
import { onFirstInterrupt } from "../../at-exit.ts";
import type { PartDescription } from "../../execution/jobs.ts";
import { LONGEST_TIMER_MS } from "../../execution/protocol.ts";
import { causeOf, Failure, Status } from "../../failure.ts";
import { loadStoredAnswers } from "../../inputs/judge.ts";
import { selectParts } from "../../inputs/parts.ts";
import { checkOutRevision, findCommit, type Revision } from "../../revisions/check-out.ts";
import { openPuzzleAt } from "../../revisions/open-puzzle.ts";
import { openSession, type SessionOptions } from "../../session.ts";
import { type Contestants, type Lineup, lineupFor } from "../../stress/lineup.ts";
import { type PartSearch, searchParts } from "../../stress/search.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { Home } from "../../workspace/home.ts";
import type { PuzzleEntry } from "../../workspace/puzzles.ts";
import { readCommandLine } from "../arguments.ts";
import { showHelpFor } from "../puzzle-help.ts";
import { type Target, targetOf } from "../target.ts";
import { candidatesOf, storedCases } from "./candidates.ts";
import { DEFAULT_BUDGET_SECONDS, STRESS_FLAGS, STRESS_USAGE, type StressFlags } from "./flags.ts";
import { stressReport } from "./report.ts";

export async function run(home: Home, args: readonly string[]): Promise<Status> {
  const line = readCommandLine(args, STRESS_FLAGS);
  const { flags } = line;
  const target = targetOf(home, line);
  if (flags.help) return showHelpFor(home, target, STRESS_USAGE, STRESS_FLAGS);
  if (!target) throw new Failure(STRESS_USAGE);
  if (flags.vs && flags.against) throw new Failure("There is one reference: choose either --vs or --against.");
  const { seed = 1 } = flags;
  if (seed < 0 || seed >= 2 ** 32) throw new Failure("--seed takes a whole number from 0 to 4294967295.");

  const revision = flags.against === undefined ? undefined : revisionNamed(home, flags.against);
  const [searching, everything] = [new AbortController(), new AbortController()];
  const open = (options: SessionOptions): Promise<Contestants> =>
    openContestants(home, target.entry, { revision, program: flags.vs }, { ...flags, muted: true, ...options });
  let fresh: Promise<Contestants> | undefined;
  async function freshLineup(part: PartDescription): Promise<Lineup> {
    fresh ??= open({ signal: everything.signal, isAlwaysFresh: true });
    return lineupFor(await fresh, part) as Lineup;
  }
  try {
    return await stress(await open({ signal: searching.signal, reloads: true }), target, flags, {
      searching,
      freshLineup,
    });
  } finally {
    searching.abort();
    everything.abort();
  }
}

async function stress(
  contestants: Contestants,
  target: Target,
  flags: StressFlags,
  { searching, freshLineup }: { searching: AbortController; freshLineup(part: PartDescription): Promise<Lineup> },
): Promise<Status> {
  const session = contestants.today;
  const { inputs, options } = target.request(session.description);
  const searches = selectParts(session, flags.part, flags.variant).flatMap((description): PartSearch | [] => {
    const quick = lineupFor(contestants, description);
    return quick ? { part: description.part, description, quick, tried: 0, undecided: 0, compared: new Set() } : [];
  });
  if (searches.length === 0) {
    const advice = "Give a part two variants, or name a reference with --vs 'COMMAND {}' or --against REVISION.";
    throw new Failure(`${session.entry.name} has nothing to compare. ${advice}`);
  }
  const cases = await storedCases(session, inputs, options, flags);

  const budgetMs = Math.min((flags.budget ?? DEFAULT_BUDGET_SECONDS) * 1000, LONGEST_TIMER_MS);
  const timer = setTimeout(() => searching.abort(), budgetMs);
  onFirstInterrupt(() => searching.abort());
  const report = stressReport(session, flags);
  const progress = startProgress("stress");
  await searchParts(searches, candidatesOf(session, cases, options, flags), {
    deadline: performance.now() + budgetMs,
    signal: searching.signal,
    timeoutMs: flags.timeout && flags.timeout * 1000,
    tidy: session.description.tidy,
    stored: loadStoredAnswers(session.entry),
    freshLineup,
    onProgress: progress.describe,
    onCounterexample: report.counterexample,
  }).finally(() => {
    clearTimeout(timer);
    progress.stop();
  });
  report.finish(searches);
  return statusOf(searches);
}

function statusOf(searches: readonly PartSearch[]): Status {
  if (searches.some(({ counterexample }) => counterexample)) return Status.wrong;
  const written = searches.filter(({ isUnsolved }) => !isUnsolved);
  if (written.length === 0) return Status.badInput;
  return written.every(({ tried, undecided }) => tried > undecided) ? Status.ok : Status.limit;
}

function revisionNamed(home: Home, name: string): Revision {
  try {
    return checkOutRevision(home, findCommit(home, name));
  } catch (error) {
    const cause = causeOf(error);
    throw new Failure(cause.startsWith("--against") ? cause : `--against ${name}: ${cause}`);
  }
}

async function openContestants(
  home: Home,
  entry: PuzzleEntry,
  { revision, program }: { revision?: Revision; program?: string },
  options: SessionOptions,
): Promise<Contestants> {
  const today = await openSession(home, entry, options);
  if (!revision) return { today, program };
  const session = await openPuzzleAt(home, entry, revision, options);
  if (!session) throw new Failure(`--against ${revision.name}: that revision does not have ${entry.name}.`);
  return { today, earlier: { session, name: revision.name } };
}
