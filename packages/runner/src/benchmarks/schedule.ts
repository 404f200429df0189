// Decides who runs when, and for how long. Every round of every variant is a fresh process, one at a time: variants
// that shared one would share its compiled code and its garbage, and the first to run would win.
import type { Counters } from "@switchback/puzzle";
import type { Fault, Result } from "../execution/protocol.ts";
import type { Round, Sampling } from "../execution/worker/measure-job.ts";
import { warn } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

export interface RoundPlan extends Sampling {
  timeoutMs: number;
  onProgress: (counters: Counters) => void;
}

/** One row to be measured. Scheduling fills in `rounds` and `fault`. */
export interface Entrant {
  label: string;
  /** Rungs from the top of its ladder. */
  depth: number;
  measure(plan: RoundPlan): Promise<Result<Round>>;
  rounds: Round[];
  fault?: Fault;
}

const ROUNDS = 5;
const SLICE_MS = { least: 60, most: 400 };
const LEAST_CUT_OFF_MS = 500;
/** Shares of the budget. */
const SHARE = { slices: 0.25, oneEntrant: 0.12, reserve: 0.4, repeatableCall: 0.02 };

interface Attempt {
  costMs: number;
  cutOffMs: number;
}

/** Without `timeoutMs`, the budget also decides when a slow call is cut off. */
export async function measureAll(entrants: readonly Entrant[], budgetMs: number, timeoutMs?: number): Promise<void> {
  const fairSliceMs = (budgetMs * SHARE.slices) / (entrants.length * ROUNDS);
  const sliceMs = Math.min(Math.max(fairSliceMs, SLICE_MS.least), SLICE_MS.most);
  const repeatBelowMs = Math.max(sliceMs, budgetMs * SHARE.repeatableCall);
  const firstAttempts = new Map<Entrant, Attempt>();
  let deadline = performance.now() + budgetMs;
  const remainingMs = (): number => deadline - performance.now();

  async function run(entrant: Entrant, shareMs: number): Promise<Attempt> {
    const cutOffMs = timeoutMs ?? Math.max(shareMs, LEAST_CUT_OFF_MS);
    const progress = startProgress(`${entrant.label}  round ${entrant.rounds.length + 1}`, { atOnce: true });
    const startedAt = performance.now();
    const plan = { sliceMs, repeatBelowMs, timeoutMs: cutOffMs, onProgress: progress.update };
    const { value, fault } = await entrant.measure(plan).finally(progress.stop);
    if (value) entrant.rounds.push(value);
    entrant.fault = fault;
    return { costMs: performance.now() - startedAt, cutOffMs };
  }

  const costOf = (entrant: Entrant): number => firstAttempts.get(entrant)?.costMs ?? 0;

  /** A slow entrant gets fewer rounds, down to the one that it has had. */
  function roundsLeft(entrant: Entrant): number {
    if (entrant.fault || !firstAttempts.has(entrant)) return 0;
    if (entrant.rounds[0].answer === undefined) return 0;
    return Math.max(
      0,
      Math.min(ROUNDS, Math.floor((budgetMs * SHARE.oneEntrant) / costOf(entrant))) - entrant.rounds.length,
    );
  }

  /** From the top rung down, so that what the quick ones leave of their shares goes to the slow ones. */
  async function firstRound(): Promise<void> {
    for (const [index, entrant] of entrants.toSorted((one, other) => one.depth - other.depth).entries()) {
      const plannedMs = entrants.reduce((sum, each) => sum + roundsLeft(each) * costOf(each), 0);
      const spareMs = remainingMs() - Math.min(plannedMs, budgetMs * SHARE.reserve);
      firstAttempts.set(entrant, await run(entrant, spareMs / (entrants.length - index)));
    }
  }

  /** In rotating order, so that drift in the machine's speed falls on everyone. */
  async function furtherRounds(): Promise<void> {
    for (let round = 1; round < ROUNDS; round++) {
      if (!process.stderr.isTTY && entrants.some((each) => roundsLeft(each) > 0))
        warn(`Round ${round + 1} of ${ROUNDS}`);
      const start = Math.ceil((round * entrants.length) / ROUNDS) % entrants.length;
      for (const entrant of [...entrants.slice(start), ...entrants.slice(0, start)]) {
        if (roundsLeft(entrant) === 0 || costOf(entrant) > remainingMs()) continue;
        await run(entrant, Math.max(remainingMs(), 4 * costOf(entrant)));
      }
    }
  }

  async function secondChances(): Promise<void> {
    const cutOff = entrants.filter(({ fault, rounds }) => fault?.kind === "time" && rounds.length === 0);
    for (const [index, entrant] of cutOff.entries()) {
      const shareMs = remainingMs() / (cutOff.length - index);
      if (shareMs > 1.5 * (firstAttempts.get(entrant)?.cutOffMs ?? 0)) await run(entrant, shareMs);
    }
  }

  await firstRound();
  // Time that the user granted to slow calls is not taken from the others' samples.
  if (timeoutMs !== undefined) deadline = performance.now() + budgetMs;
  await furtherRounds();
  if (timeoutMs === undefined) await secondChances();
}
