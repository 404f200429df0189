// The rows of a table, from contenders that have been measured.
import { maxBy, median, sumBy } from "es-toolkit";
import { sameAnswer, showAnswer } from "../answers/answer.ts";
import type { Fault } from "../execution/protocol.ts";
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import { type Baseline, baselineOf, type Measurement, notComparable, type Row } from "./report.ts";
import { compare, isClear, isSame, type Ratio, timingOf } from "./statistics.ts";

export const KEPT_NOTE =
  "a result is kept between calls, as by a cache at module level, so every row of the table ranks by its first calls";
/** The share of its turns that a contender may wait for a core. Its own compiler causes some of that. */
const BUSY_SHARE = 0.2;

/** A call that was cut off counts as slower only if it had this many times as long as the other side needed. */
const CUT_OFF_MARGIN = 2;
const PREFIXES: Partial<Record<Fault["kind"], string>> = {
  declined: "declines: ",
  wrong: "wrong: ",
  disputed: "disagrees: ",
  unchecked: "unchecked: ",
};

type Standing = Ratio & Pick<Measurement, "rank" | "tie">;

const ratioOf = (one: Contender, other: Contender): Ratio =>
  one === other ? { ratio: 1, ratioLow: 1, ratioHigh: 1 } : compare(rankingRounds(one), rankingRounds(other));

export function rankedRows(field: readonly Contender[], hasRevision = false): Row[] {
  const standings = standingsOf(field.filter(isTimed));
  const [fastest] = standings.keys();
  return field.map((contender): Row => {
    const { row, fault, rounds, keepsResults, earlier } = contender;
    const standing = standings.get(contender);
    const answer = row.wholeProcess ? undefined : rounds[0]?.first.answer;
    const baseline = hasRevision ? againstEarlier(contender) : undefined;
    if (fault) {
      const prefix = PREFIXES[fault.kind] ?? "";
      return { ...row, answer, baseline, error: { kind: fault.kind, message: prefix + fault.message } };
    }
    if (!standing) return row;
    const note = keepsResults || earlier?.keepsResults ? KEPT_NOTE : undefined;
    return { ...row, answer, baseline, note, measurement: measurementOf(contender, standing, fastest) };
  });
}

/** The fastest that is left takes the next rank, with all that are not clearly slower. */
function standingsOf(timed: readonly Contender[]): Map<Contender, Standing> {
  const standings = new Map<Contender, Standing>();
  for (let left = timed; left.length > 0; left = left.filter((each) => !standings.has(each))) {
    const leader = maxBy(left, (each) => Math.min(...left.map((other) => ratioOf(other, each).ratio))) as Contender;
    const [fastest = leader] = standings.keys();
    const rank = standings.size + 1;
    standings.set(leader, { rank, ...ratioOf(leader, fastest) });
    for (const contender of left) {
      const gap = ratioOf(contender, leader);
      if (contender === leader || isClear(gap)) continue;
      standings.set(contender, { rank, ...ratioOf(contender, fastest), tie: isSame(gap) ? "same" : "unclear" });
    }
  }
  return standings;
}

function measurementOf(contender: Contender, standing: Standing, fastest: Contender): Measurement {
  const rounds = rankingRounds(contender);
  const turns = rounds.flatMap((round) => round.turns);
  const firsts = contender.rounds.map(({ first }) => first);
  const peaks = firsts.flatMap(({ peakBytes }) => peakBytes ?? []);
  const timing = timingOf(rounds);
  // Its own median would also hold the machine's drift, and could contradict the ratio.
  const medianMs = timingOf(rankingRounds(fastest)).medianMs * standing.ratio;
  return {
    ...standing,
    medianMs,
    lowMs: Math.min(timing.lowMs, medianMs),
    highMs: Math.max(timing.highMs, medianMs),
    rounds: timing.rounds,
    coldMs: median(firsts.map(({ ms }) => ms)),
    parseMs: median(turns.map(({ parseMs }) => parseMs)),
    samples: sumBy(turns, ({ calls }) => calls),
    stats: firsts[0].stats,
    peakBytes: peaks.length > 0 ? Math.max(...peaks) : undefined,
    busy: sumBy(turns, ({ waitedMs }) => waitedMs) > BUSY_SHARE * sumBy(turns, ({ wallMs }) => wallMs),
  };
}

function againstEarlier(contender: Contender): Baseline {
  const { earlier } = contender;
  if (!earlier) return notComparable();
  // A new default is held against the old one, which has another name.
  const name = `"${earlier.row.variant}"`;
  const [then, now] = [earlier, contender].map(({ rounds }) => rounds[0]?.first.answer);
  if (then !== undefined && now !== undefined && !sameAnswer(then, now))
    return notComparable(`${name} answered ${showAnswer(then)} then, and the answer is now ${showAnswer(now)}`);
  if (isTimed(contender) && isTimed(earlier)) return baselineOf(ratioOf(contender, earlier));

  const [leastLoss, leastGain] = [leastRatio(contender, earlier), leastRatio(earlier, contender)];
  if (leastLoss > CUT_OFF_MARGIN) return { verdict: "slower", ratioLow: leastLoss };
  if (leastGain > CUT_OFF_MARGIN) return { verdict: "faster", ratioHigh: 1 / leastGain };
  if (!isTimed(contender)) return notComparable();
  return notComparable(`${name} had no time then: ${earlier.fault?.message ?? "not solved yet"}`);
}

/** A call that was cut off would have taken at least that long. It is 0 unless only `slow` ran out of time. */
function leastRatio(slow: Contender, quick: Contender): number {
  if (slow.fault?.kind !== "time" || !isTimed(quick)) return 0;
  return (slow.cutOffMs ?? 0) / Math.max(...quick.rounds.map(({ first }) => first.wallMs));
}
