// Decides who runs in each generation of processes, and for how long, until the order is settled or the budget is spent.
import { clamp, sumBy, uniq } from "es-toolkit";
import { MIB } from "../limits.ts";
import { warn } from "../terminal/output.ts";
import { markMistakes } from "./answers.ts";
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import { type Rules, runGeneration } from "./generation.ts";
import { keepsResults } from "./kept-results.ts";
import { compare, isClear, isSame, timingOf } from "./statistics.ts";

/** The contenders of one table, from the lowest rung up. */
type Field = readonly Contender[];

export interface Allowance {
  budgetMs: number;
  memoryMib: number;
  /** Without it, the budget also decides when a slow call is cut off. */
  timeoutMs?: number;
}

const LEAST_ROUNDS = 4;
const LEAST_CUT_OFF_MS = 500;
const LEAST_REPEATED_MS = 100;
const WARM_UP_MS = { least: 30, most: 3000 };
const LAPS_MS = { least: 30, most: 500 };
/** Shares of the budget. */
const SHARE = { warmUps: 0.4, laps: 0.2, reserve: 0.4, repeatedCall: 0.02 };

const costOf = ({ rounds }: Contender): number => rounds.at(-1)?.costMs ?? 0;
const timeOf = (contender: Contender): number => timingOf(rankingRounds(contender)).medianMs;
const firstCallOf = ({ rounds }: Contender): number => rounds[0]?.first.ms ?? Infinity;
const membersOf = (field: Field): Contender[] => field.flatMap((each) => (each.earlier ? [each, each.earlier] : each));

export async function measureAll(
  fields: readonly Field[],
  { budgetMs, memoryMib, timeoutMs }: Allowance,
): Promise<void> {
  const everyone = fields.flatMap(membersOf);
  const repeatBelowMs = Math.max(LEAST_REPEATED_MS, budgetMs * SHARE.repeatedCall);
  let deadline = performance.now() + budgetMs;
  let generation = 0;
  const remainingMs = (): number => deadline - performance.now();

  function run(field: Field, contenders: readonly Contender[], shareOf: Rules["cutOffMs"]): Promise<void> {
    const quickMs = (): number[] =>
      membersOf(field).flatMap((each) => (firstCallOf(each) < repeatBelowMs ? firstCallOf(each) : []));
    return runGeneration(contenders, {
      generation,
      memoryBytes: memoryMib * MIB,
      warmUpMs: clamp((budgetMs * SHARE.warmUps) / everyone.length, WARM_UP_MS.least, WARM_UP_MS.most),
      lapsMs: clamp((budgetMs * SHARE.laps) / everyone.length, LAPS_MS.least, LAPS_MS.most),
      cutOffMs: (contender, later) => timeoutMs ?? Math.max(shareOf(contender, later), LEAST_CUT_OFF_MS),
      // Close rivals must be measured alike, so a slow one is repeated too if a quick one comes near it.
      isRepeated: (contender) =>
        !contender.ranksByFirstCalls && quickMs().some((ms) => firstCallOf(contender) <= 2 * ms),
    });
  }

  /** From the top rung down, so that what the quick ones leave of their shares goes to the slow ones. */
  async function firstGeneration(): Promise<void> {
    for (const [index, field] of fields.entries()) {
      await run(field, membersOf(field.toReversed()), (_, later) => {
        const reservedMs = Math.min((LEAST_ROUNDS - 1) * sumBy(everyone, costOf), budgetMs * SHARE.reserve);
        return (remainingMs() - reservedMs) / (fields.length - index) / (later + 1);
      });
      markMistakes(field);
      await lookForKeptResults(membersOf(field));
    }
  }

  /** Returns whether anyone ran. */
  async function nextGeneration(): Promise<boolean> {
    const chosen = affordable(fields, remainingMs());
    if (chosen.length === 0) return false;
    generation++;
    if (!process.stderr.isTTY) warn(`Round ${generation + 1}: measuring ${chosen.length} of ${everyone.length}`);
    for (const field of fields) {
      const contenders = membersOf(field).filter((each) => chosen.includes(each));
      if (generation % 2 === 0) contenders.reverse();
      await run(field, contenders, (contender) => Math.max(remainingMs(), 4 * costOf(contender)));
    }
    return true;
  }

  /** For those that were cut off, if they can now have much more time. Half is kept for an order that is still open. */
  async function secondChances(): Promise<void> {
    const isCutOff = ({ fault, rounds }: Contender): boolean => fault?.kind === "time" && rounds.length === 0;
    const reservedMs = fields.flatMap(unsettledIn).length > 0 ? remainingMs() / 2 : 0;
    let waiting = everyone.filter(isCutOff).length;
    for (const field of fields) {
      for (const contender of membersOf(field.toReversed()).filter(isCutOff)) {
        const shareMs = (remainingMs() - reservedMs) / waiting--;
        if (shareMs > 1.5 * (contender.cutOffMs ?? 0)) await run(field, [contender], () => shareMs);
      }
      markMistakes(field);
      await lookForKeptResults(membersOf(field));
    }
  }

  await firstGeneration();
  // Time that the user granted to slow calls is not taken from the others' samples.
  if (timeoutMs !== undefined) deadline = performance.now() + budgetMs;
  while (generation + 1 < LEAST_ROUNDS && (await nextGeneration()));
  if (timeoutMs === undefined) await secondChances();
  while (await nextGeneration());
}

/** A warm call that only looks up a kept result cannot be compared with any other, but all first calls can. */
async function lookForKeptResults(members: readonly Contender[]): Promise<void> {
  for (const contender of members.filter(isTimed)) contender.keepsResults ??= await keepsResults(contender);
  for (const contender of members) contender.ranksByFirstCalls = members.some((each) => each.keepsResults);
}

/** Who runs next: the unsettled, each table's fastest with them, and the costly ones only when there is time to spare. */
function affordable(fields: readonly Field[], remainingMs: number): Contender[] {
  const groups = fields.flatMap(unsettledIn).map((group) => ({ group, ms: Math.max(...group.map(costOf)) }));
  const fairMs = remainingMs / 2 / uniq(groups.flatMap(({ group }) => group)).length;
  const mostMs = Math.max(fairMs, 2 * Math.min(...groups.map(({ ms }) => ms)));
  let chosen: Contender[] = [];
  for (const { group, ms } of groups.toSorted((one, other) => one.ms - other.ms)) {
    const widened = uniq([...chosen, ...group]);
    if (ms <= mostMs && sumBy(widened, costOf) <= remainingMs) chosen = widened;
  }
  return chosen;
}

/** The groups that should run together again: each is an open question, with the fastest, to which all ratios refer. */
function unsettledIn(field: Field): Contender[][] {
  const byTime = field.filter(isTimed).toSorted((one, other) => timeOf(one) - timeOf(other));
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
