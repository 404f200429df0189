// Decides who runs when, and for how long. Every round of every variant is a fresh process, one at a time: variants
// that shared one would share its compiled code and its garbage, and the first to run would win.

import { warn } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";
import type { Contender } from "./contender.ts";

const ROUNDS = 5;
const SLICE_MS = { least: 60, most: 400 };
const LEAST_CUT_OFF_MS = 500;
/** Shares of the budget. */
const SHARE = { slices: 0.25, oneContender: 0.12, reserve: 0.4, repeatableCall: 0.02 };

interface Attempt {
  costMs: number;
  cutOffMs: number;
}

/** Without `timeoutMs`, the budget also decides when a slow call is cut off. */
export async function measureAll(
  contenders: readonly Contender[],
  budgetMs: number,
  timeoutMs?: number,
): Promise<void> {
  const fairSliceMs = (budgetMs * SHARE.slices) / (contenders.length * ROUNDS);
  const sliceMs = Math.min(Math.max(fairSliceMs, SLICE_MS.least), SLICE_MS.most);
  const repeatBelowMs = Math.max(sliceMs, budgetMs * SHARE.repeatableCall);
  const firstAttempts = new Map<Contender, Attempt>();
  let deadline = performance.now() + budgetMs;
  const remainingMs = (): number => deadline - performance.now();

  async function run(contender: Contender, shareMs: number): Promise<Attempt> {
    const cutOffMs = timeoutMs ?? Math.max(shareMs, LEAST_CUT_OFF_MS);
    const progress = startProgress(`${contender.label}  round ${contender.rounds.length + 1}`, { atOnce: true });
    const startedAt = performance.now();
    const settings = { sliceMs, repeatBelowMs, timeoutMs: cutOffMs, onProgress: progress.update };
    const { value, fault } = await contender.measure(settings).finally(progress.stop);
    if (value) contender.rounds.push(value);
    contender.fault = fault;
    return { costMs: performance.now() - startedAt, cutOffMs };
  }

  const costOf = (contender: Contender): number => firstAttempts.get(contender)?.costMs ?? 0;

  /** A slow contender gets fewer rounds, down to the one that it has had. */
  function roundsLeft(contender: Contender): number {
    if (contender.fault || !firstAttempts.has(contender)) return 0;
    if (contender.rounds[0].answer === undefined) return 0;
    return Math.max(
      0,
      Math.min(ROUNDS, Math.floor((budgetMs * SHARE.oneContender) / costOf(contender))) - contender.rounds.length,
    );
  }

  /** From the top rung down, so that what the quick ones leave of their shares goes to the slow ones. */
  async function firstRound(): Promise<void> {
    for (const [index, contender] of contenders.toSorted((one, other) => one.depth - other.depth).entries()) {
      const plannedMs = contenders.reduce((sum, each) => sum + roundsLeft(each) * costOf(each), 0);
      const spareMs = remainingMs() - Math.min(plannedMs, budgetMs * SHARE.reserve);
      firstAttempts.set(contender, await run(contender, spareMs / (contenders.length - index)));
    }
  }

  /** In rotating order, so that drift in the machine's speed falls on everyone. */
  async function furtherRounds(): Promise<void> {
    for (let round = 1; round < ROUNDS; round++) {
      if (!process.stderr.isTTY && contenders.some((each) => roundsLeft(each) > 0))
        warn(`Round ${round + 1} of ${ROUNDS}`);
      const start = Math.ceil((round * contenders.length) / ROUNDS) % contenders.length;
      for (const contender of [...contenders.slice(start), ...contenders.slice(0, start)]) {
        if (roundsLeft(contender) === 0 || costOf(contender) > remainingMs()) continue;
        await run(contender, Math.max(remainingMs(), 4 * costOf(contender)));
      }
    }
  }

  async function secondChances(): Promise<void> {
    const cutOff = contenders.filter(({ fault, rounds }) => fault?.kind === "time" && rounds.length === 0);
    for (const [index, contender] of cutOff.entries()) {
      const shareMs = remainingMs() / (cutOff.length - index);
      if (shareMs > 1.5 * (firstAttempts.get(contender)?.cutOffMs ?? 0)) await run(contender, shareMs);
    }
  }

  await firstRound();
  // Time that the user granted to slow calls is not taken from the others' samples.
  if (timeoutMs !== undefined) deadline = performance.now() + budgetMs;
  await furtherRounds();
  if (timeoutMs === undefined) await secondChances();
}
