// Decides who runs in each round, and for how long, until the order is settled or the budget is spent. All the
// sizes of a sweep take their turns together, so that times are paired across sizes as well as across variants.
import { clamp, sumBy, uniq } from "es-toolkit";
import type { Fault } from "../execution/protocol.ts";
import { MIB } from "../limits.ts";
import { warn } from "../terminal/output.ts";
import { markMistakes } from "./check-answers.ts";
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import { keepsResults } from "./kept-results.ts";
import { type RoundLimits, runRound } from "./round.ts";
import { compare, compareInStep, isClear, isSame, timingOf } from "./statistics.ts";
import { linkSizes, outgrown, type Rivals, type Sweep, sizesDownFrom, toProbe } from "./sweep.ts";

export interface MeasuringLimits {
  budgetMs: number;
  memoryMib: number;
  /** The time limit of each call. Without one, a slow call is cut off when it has used its share of the budget. */
  timeoutMs?: number;
}

const LEAST_ROUNDS = 4;
const LEAST_CUT_OFF_MS = 500;
const LEAST_REPEATED_MS = 100;
const WARM_UP_MS = { least: 30, most: 3000 };
const SWEEP_WARM_UP_MS = 250;
/** About how long the look for kept results takes. */
const PROBE_MS = 400;
const TURNS_MS = { least: 30, most: 500 };
/**
 * These shares of the budget go to warming up, go to measured turns, are held back for later rounds, and are the most
 * that a call may take if it is to be repeated.
 */
const SHARE = { warmUps: 0.4, turns: 0.2, reserve: 0.4, repeatedCall: 0.02 };
/** The ratio between two sizes is known well enough once the ends of its interval are within this factor. */
const SETTLED_GROWTH = 1.15;
const BUDGET_SPENT: Fault = {
  kind: "time",
  message: "left out: the budget was spent (raise it with --budget SECONDS)",
};

const costOf = ({ rounds }: Contender): number => rounds.at(-1)?.costMs ?? 0;
const timeOf = (contender: Contender): number => timingOf(rankingRounds(contender)).medianMs;
const firstCallOf = ({ rounds }: Contender): number => rounds[0]?.first.ms ?? Infinity;
const withEarlierVersions = (rivals: Rivals): Contender[] =>
  rivals.flatMap((each) => (each.earlier ? [each, each.earlier] : each));
const inFirstOrder = (rivals: Rivals): Contender[] => withEarlierVersions(rivals.toReversed());

export async function measureAll(
  sweeps: readonly Sweep[],
  { budgetMs, memoryMib, timeoutMs }: MeasuringLimits,
): Promise<void> {
  for (const sweep of sweeps) linkSizes(sweep);
  const tables = sweeps.flat();
  const everyone = tables.flatMap(withEarlierVersions);
  const repeatBelowMs = Math.max(LEAST_REPEATED_MS, budgetMs * SHARE.repeatedCall);
  const turnsMs = clamp((budgetMs * SHARE.turns) / everyone.length, TURNS_MS.least, TURNS_MS.most);
  let deadline = performance.now() + budgetMs;
  let round = 0;
  const remainingMs = (): number => deadline - performance.now();

  function run(
    sweep: Sweep,
    contenders: readonly Contender[],
    shareOf: RoundLimits["cutOffMs"],
    endsAt = deadline,
  ): Promise<void> {
    const quickMs = (): number[] =>
      sweep
        .flatMap(withEarlierVersions)
        .flatMap((each) => (firstCallOf(each) < repeatBelowMs ? firstCallOf(each) : []));
    const warmUpMs = clamp((budgetMs * SHARE.warmUps) / everyone.length, WARM_UP_MS.least, WARM_UP_MS.most);
    return runRound(contenders, {
      round,
      memoryBytes: memoryMib * MIB,
      // A sweep has many contenders, and needs several rounds of them all more than it needs long warm-ups.
      warmUpMs:
        sweep.length > 1 ? Math.min(warmUpMs / 2, Math.max(warmUpMs / LEAST_ROUNDS, SWEEP_WARM_UP_MS)) : warmUpMs,
      turnsMs,
      cutOffMs: (contender, later) => timeoutMs ?? Math.max(shareOf(contender, later), LEAST_CUT_OFF_MS),
      // Close rivals must be measured alike, so a slow one is repeated too if a quick one comes near it.
      isRepeated: (contender) =>
        !contender.ranksByFirstCalls && quickMs().some((ms) => firstCallOf(contender) <= 2 * ms),
      whyLeftOut(contender) {
        if (!contender.smaller || contender.rounds.length > 0) return undefined;
        // Those who have started still need their turns, and each variant needs its look for kept results.
        const owedMs = turnsMs * contenders.filter(isTimed).length + PROBE_MS * sweep[0].length;
        const isSpent = timeoutMs === undefined && performance.now() + owedMs > endsAt;
        return outgrown(contender) ?? (isSpent ? BUDGET_SPENT : undefined);
      },
    });
  }

  /**
   * Runs everyone once, from the smallest size up and from the top rung down, so that the time which quick contenders
   * leave unused goes to the slow ones.
   */
  async function firstRound(): Promise<void> {
    for (const [index, sweep] of sweeps.entries()) {
      const shareOf: RoundLimits["cutOffMs"] = (_, later) => {
        const reservedMs = Math.min((LEAST_ROUNDS - 1) * sumBy(everyone, costOf), budgetMs * SHARE.reserve);
        return (remainingMs() - reservedMs) / (sweeps.length - index) / (later + 1);
      };
      await run(
        sweep,
        sweep.flatMap(inFirstOrder),
        shareOf,
        performance.now() + remainingMs() / (sweeps.length - index),
      );
      await check(sweep);
    }
  }

  /** Returns whether anyone ran. */
  async function nextRound(): Promise<boolean> {
    const chosen = affordable(tables, remainingMs());
    if (chosen.length === 0) return false;
    round++;
    if (!process.stderr.isTTY) warn(`Round ${round + 1}: measuring ${chosen.length} of ${everyone.length}`);
    for (const sweep of sweeps) {
      const contenders = sweep.flatMap(withEarlierVersions).filter((each) => chosen.includes(each));
      if (round % 2 === 0) contenders.reverse();
      await run(sweep, contenders, (contender) => Math.max(remainingMs(), 4 * costOf(contender)));
    }
    return true;
  }

  /**
   * Tries the contenders that were cut off again, if they can now have much more time. While an order is unsettled,
   * half of the remaining time is held back for it.
   */
  async function secondChances(): Promise<void> {
    const isCutOff = (contender: Contender): boolean =>
      contender.fault?.kind === "time" && contender.rounds.length === 0 && !outgrown(contender);
    const reservedMs = tables.flatMap(unsettledIn).length > 0 ? remainingMs() / 2 : 0;
    const waiting = new Set(everyone);
    for (const sweep of sweeps) {
      for (const contender of sweep.flatMap(inFirstOrder)) {
        const shareMs = (remainingMs() - reservedMs) / [...waiting].filter(isCutOff).length;
        waiting.delete(contender);
        if (isCutOff(contender) && shareMs > 1.5 * (contender.cutOffMs ?? LEAST_CUT_OFF_MS))
          await run(sweep, [contender], () => shareMs);
      }
      await check(sweep);
    }
  }

  await firstRound();
  // With `--timeout`, the budget starts afresh here, so that slow first calls do not use up the others' time.
  if (timeoutMs !== undefined) deadline = performance.now() + budgetMs;
  while (round + 1 < LEAST_ROUNDS && (await nextRound()));
  if (timeoutMs === undefined) await secondChances();
  while (await nextRound());
}

async function check(sweep: Sweep): Promise<void> {
  for (const rivals of sweep) markMistakes(rivals);
  await lookForKeptResults(sweep.flatMap(withEarlierVersions));
}

/** A warm call that only looks up a kept result cannot be compared with any other, but all first calls can. */
async function lookForKeptResults(members: readonly Contender[]): Promise<void> {
  for (const contender of toProbe(members)) contender.keepsResults ??= await keepsResults(contender);
  for (const contender of members) contender.ranksByFirstCalls = members.some((each) => each.keepsResults);
}

/**
 * Chooses who runs in the next round. The cheapest unsettled groups come first, and costly ones run only if there is
 * time to spare.
 */
function affordable(tables: readonly Rivals[], remainingMs: number): Contender[] {
  const groups = tables.flatMap(unsettledIn).map((group) => ({ group, ms: Math.max(...group.map(costOf)) }));
  const unsettled = uniq(groups.flatMap(({ group }) => group));
  // An exponent rests on the largest sizes, which cost the most, so in a sweep nobody waits while all can run.
  if (unsettled.some(({ smaller }) => smaller) && sumBy(unsettled, costOf) <= remainingMs) return unsettled;
  const fairMs = remainingMs / 2 / unsettled.length;
  const mostMs = Math.max(fairMs, 2 * Math.min(...groups.map(({ ms }) => ms)));
  let chosen: Contender[] = [];
  for (const { group, ms } of groups.toSorted((one, other) => one.ms - other.ms)) {
    const widened = uniq([...chosen, ...group]);
    if (ms <= mostMs && sumBy(widened, costOf) <= remainingMs) chosen = widened;
  }
  return chosen;
}

/**
 * Returns the groups that should run together again. Each holds two contenders whose order is unsettled, and the
 * table's fastest, because all ratios refer to it. Or it holds a contender and its smaller sizes, if its
 * ratio to one of those is still rough.
 */
function unsettledIn(rivals: Rivals): Contender[][] {
  const byTime = rivals.filter(isTimed).toSorted((one, other) => timeOf(one) - timeOf(other));
  const questions = byTime.flatMap((contender, index) => [
    [contender, byTime[0]],
    [contender, byTime[index - 1] ?? contender],
    [contender, contender.earlier && isTimed(contender.earlier) ? contender.earlier : contender],
  ]);
  const orders = questions.filter(([one, other]) => !isSettled(one, other));
  const growths = byTime
    .map((contender) => sizesDownFrom(contender).filter(isTimed))
    .filter(([largest, ...smaller]) => smaller.some((each) => !isGrowthSettled(largest, each)));
  return [...orders.map((pair) => uniq([...pair, byTime[0]])), ...growths];
}

function isSettled(one: Contender, other: Contender): boolean {
  const [ones, others] = [rankingRounds(one), rankingRounds(other)];
  if (Math.min(ones.length, others.length) < LEAST_ROUNDS) return false;
  const ratio = compare(ones, others);
  return isSame(ratio) || isClear(ratio);
}

function isGrowthSettled(larger: Contender, smaller: Contender): boolean {
  const { ratioLow, ratioHigh } = compareInStep(rankingRounds(larger), rankingRounds(smaller));
  return larger.rounds.length >= LEAST_ROUNDS && ratioHigh < SETTLED_GROWTH * ratioLow;
}
