// The rows of a table, from contenders that have been measured.
import { maxBy, median, sumBy } from "es-toolkit";
import type { Fault } from "../execution/protocol.ts";
import { changeSinceRevision } from "./compare-with-revision.ts";
import { type Contender, isTimed, rankingRounds, wasBusy } from "./contender.ts";
import type { Measurement, Row } from "./report.ts";
import { compare, isClear, isSame, type Ratio, timingOf } from "./statistics.ts";

const KEPT_NOTE =
  "a result is kept between calls, as by a cache at module level, so every row of the table ranks by its first calls";
const PREFIXES: Partial<Record<Fault["kind"], string>> = {
  declined: "declines: ",
  wrong: "wrong: ",
  disputed: "disagrees: ",
  unchecked: "unchecked: ",
};

type Standing = Ratio & Pick<Measurement, "rank" | "tie">;

const ratioOf = (one: Contender, other: Contender): Ratio =>
  one === other ? { ratio: 1, ratioLow: 1, ratioHigh: 1 } : compare(rankingRounds(one), rankingRounds(other));

export function rankedRows(rivals: readonly Contender[], hasRevision = false): Row[] {
  const standings = standingsOf(rivals.filter(isTimed));
  const [fastest] = standings.keys();
  return rivals.map((contender): Row => {
    const { row, fault, rounds, earlier, isLeftOut } = contender;
    const standing = standings.get(contender);
    const answer = row.wholeProcess ? undefined : rounds[0]?.first.answer;
    const change = hasRevision ? changeSinceRevision(contender) : undefined;
    if (fault) {
      const prefix = PREFIXES[fault.kind] ?? "";
      return { ...row, answer, change, isLeftOut, error: { kind: fault.kind, message: prefix + fault.message } };
    }
    if (!standing) return row;
    const keepsResults = contender.keepsResults || earlier?.keepsResults;
    const note = keepsResults ? KEPT_NOTE : undefined;
    return { ...row, answer, change, note, keepsResults, measurement: measurementOf(contender, standing, fastest) };
  });
}

/**
 * Ranks the contenders. The fastest unranked one takes the next rank, and shares it with all that are not clearly
 * slower.
 */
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
  // The time is derived from the ratio. The contender's own median includes the machine's drift, and could contradict
  // it.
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
    busy: wasBusy(contender),
  };
}
