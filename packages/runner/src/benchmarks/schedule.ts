// Decides who runs in each round, and for how long, until the order is settled or the budget is spent.
import { clamp, sumBy, uniq } from "es-toolkit";
import { MIB } from "../limits.ts";
import { warn } from "../terminal/output.ts";
import { markMistakes } from "./check-answers.ts";
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import { keepsResults } from "./kept-results.ts";
import { type RoundLimits, runRound } from "./round.ts";
import { compare, isClear, isSame, timingOf } from "./statistics.ts";

/** The contenders of one table, from the lowest rung up. */
type Rivals = readonly Contender[];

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
const TURNS_MS = { least: 30, most: 500 };
/**
 * These shares of the budget go to warming up, go to measured turns, are held back for later rounds, and are the most
 * that a call may take if it is to be repeated.
 */
const SHARE = { warmUps: 0.4, turns: 0.2, reserve: 0.4, repeatedCall: 0.02 };

const costOf = ({ rounds }: Contender): number => rounds.at(-1)?.costMs ?? 0;
const timeOf = (contender: Contender): number => timingOf(rankingRounds(contender)).medianMs;
const firstCallOf = ({ rounds }: Contender): number => rounds[0]?.first.ms ?? Infinity;
const withEarlierVersions = (rivals: Rivals): Contender[] =>
  rivals.flatMap((each) => (each.earlier ? [each, each.earlier] : each));

export async function measureAll(
  tables: readonly Rivals[],
  { budgetMs, memoryMib, timeoutMs }: MeasuringLimits,
): Promise<void> {
  const everyone = tables.flatMap(withEarlierVersions);
  const repeatBelowMs = Math.max(LEAST_REPEATED_MS, budgetMs * SHARE.repeatedCall);
  let deadline = performance.now() + budgetMs;
  let round = 0;
  const remainingMs = (): number => deadline - performance.now();

  function run(rivals: Rivals, contenders: readonly Contender[], shareOf: RoundLimits["cutOffMs"]): Promise<void> {
    const quickMs = (): number[] =>
      withEarlierVersions(rivals).flatMap((each) => (firstCallOf(each) < repeatBelowMs ? firstCallOf(each) : []));
    return runRound(contenders, {
      round,
      memoryBytes: memoryMib * MIB,
      warmUpMs: clamp((budgetMs * SHARE.warmUps) / everyone.length, WARM_UP_MS.least, WARM_UP_MS.most),
      turnsMs: clamp((budgetMs * SHARE.turns) / everyone.length, TURNS_MS.least, TURNS_MS.most),
      cutOffMs: (contender, later) => timeoutMs ?? Math.max(shareOf(contender, later), LEAST_CUT_OFF_MS),
      // Close rivals must be measured alike, so a slow one is repeated too if a quick one comes near it.
      isRepeated: (contender) =>
        !contender.ranksByFirstCalls && quickMs().some((ms) => firstCallOf(contender) <= 2 * ms),
    });
  }

  /**
   * Runs everyone once, from the top rung down, so that the time which quick contenders leave unused goes to the slow
   * ones.
   */
  async function firstRound(): Promise<void> {
    for (const [index, rivals] of tables.entries()) {
      await run(rivals, withEarlierVersions(rivals.toReversed()), (_, later) => {
        const reservedMs = Math.min((LEAST_ROUNDS - 1) * sumBy(everyone, costOf), budgetMs * SHARE.reserve);
        return (remainingMs() - reservedMs) / (tables.length - index) / (later + 1);
      });
      markMistakes(rivals);
      await lookForKeptResults(withEarlierVersions(rivals));
    }
  }

  /** Returns whether anyone ran. */
  async function nextRound(): Promise<boolean> {
    const chosen = affordable(tables, remainingMs());
    if (chosen.length === 0) return false;
    round++;
    if (!process.stderr.isTTY) warn(`Round ${round + 1}: measuring ${chosen.length} of ${everyone.length}`);
    for (const rivals of tables) {
      const contenders = withEarlierVersions(rivals).filter((each) => chosen.includes(each));
      if (round % 2 === 0) contenders.reverse();
      await run(rivals, contenders, (contender) => Math.max(remainingMs(), 4 * costOf(contender)));
    }
    return true;
  }

  /**
   * Tries the contenders that were cut off again, if they can now have much more time. While an order is unsettled,
   * half of the remaining time is held back for it.
   */
  async function secondChances(): Promise<void> {
    const isCutOff = ({ fault, rounds }: Contender): boolean => fault?.kind === "time" && rounds.length === 0;
    const reservedMs = tables.flatMap(unsettledIn).length > 0 ? remainingMs() / 2 : 0;
    let waiting = everyone.filter(isCutOff).length;
    for (const rivals of tables) {
      for (const contender of withEarlierVersions(rivals.toReversed()).filter(isCutOff)) {
        const shareMs = (remainingMs() - reservedMs) / waiting--;
        if (shareMs > 1.5 * (contender.cutOffMs ?? 0)) await run(rivals, [contender], () => shareMs);
      }
      markMistakes(rivals);
      await lookForKeptResults(withEarlierVersions(rivals));
    }
  }

  await firstRound();
  // With `--timeout`, the budget starts afresh here, so that slow first calls do not use up the others' time.
  if (timeoutMs !== undefined) deadline = performance.now() + budgetMs;
  while (round + 1 < LEAST_ROUNDS && (await nextRound()));
  if (timeoutMs === undefined) await secondChances();
  while (await nextRound());
}

/** A warm call that only looks up a kept result cannot be compared with any other, but all first calls can. */
async function lookForKeptResults(members: readonly Contender[]): Promise<void> {
  for (const contender of members.filter(isTimed)) contender.keepsResults ??= await keepsResults(contender);
  for (const contender of members) contender.ranksByFirstCalls = members.some((each) => each.keepsResults);
}

/**
 * Chooses who runs in the next round. The cheapest unsettled groups come first, and costly ones run only if there is
 * time to spare.
 */
function affordable(tables: readonly Rivals[], remainingMs: number): Contender[] {
  const groups = tables.flatMap(unsettledIn).map((group) => ({ group, ms: Math.max(...group.map(costOf)) }));
  const fairMs = remainingMs / 2 / uniq(groups.flatMap(({ group }) => group)).length;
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
 * table's fastest, because all ratios refer to it.
 */
function unsettledIn(rivals: Rivals): Contender[][] {
  const byTime = rivals.filter(isTimed).toSorted((one, other) => timeOf(one) - timeOf(other));
  const questions = byTime.flatMap((contender, index) => [
    [contender, byTime[0]],
    [contender, byTime[index - 1] ?? contender],
    [contender, contender.earlier && isTimed(contender.earlier) ? contender.earlier : contender],
  ]);
  return questions.filter(([one, other]) => !isSettled(one, other)).map((pair) => uniq([...pair, byTime[0]]));
}

function isSettled(one: Contender, other: Contender): boolean {
  const [ones, others] = [rankingRounds(one), rankingRounds(other)];
  if (Math.min(ones.length, others.length) < LEAST_ROUNDS) return false;
  const ratio = compare(ones, others);
  return isSame(ratio) || isClear(ratio);
}
