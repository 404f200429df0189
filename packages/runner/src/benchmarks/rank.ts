// The rows of a table, from contenders that have been measured.
import { maxBy, median, sumBy } from "es-toolkit";
import { sameAnswer, showAnswer } from "../answers/answer.ts";
import { answerOf, outputNote } from "./answers.ts";
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import { type Baseline, baselineOf, type Measurement, type Row } from "./report.ts";
import { compare, isClear, isSame, type Ratio, timingOf } from "./statistics.ts";

const KEPT_NOTE = "a result is kept between calls, as by a cache at module level, so it ranks by its first calls";
/** The share of its turns that a contender may wait for a core. Its own compiler causes some of that. */
const BUSY_SHARE = 0.2;

type Standing = Ratio & Pick<Measurement, "rank" | "tie">;

const ratioOf = (one: Contender, other: Contender): Ratio =>
  one === other ? { ratio: 1, ratioLow: 1, ratioHigh: 1 } : compare(rankingRounds(one), rankingRounds(other));

export function rankedRows(field: readonly Contender[], hasRevision = false): Row[] {
  const standings = standingsOf(field.filter(isTimed));
  const [fastest] = standings.keys();
  return field.map((contender): Row => {
    const { row, fault, rounds, keepsResults } = contender;
    const standing = standings.get(contender);
    const answer = row.wholeProcess ? undefined : rounds[0]?.first.answer;
    const baseline = hasRevision ? againstEarlier(contender) : undefined;
    if (fault) {
      const prefix = { declined: "declines: ", wrong: "wrong: " }[fault.kind as string] ?? "";
      return { ...row, answer, baseline, error: { kind: fault.kind, message: prefix + fault.message } };
    }
    if (!standing) return row;
    const note = row.wholeProcess ? outputNote(contender, field) : keepsResults ? KEPT_NOTE : undefined;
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
  const { earlier, fault, cutOffMs = 0 } = contender;
  if (!earlier) return { verdict: "not comparable" };
  if (!isTimed(earlier))
    return { verdict: "not comparable", note: fault ? undefined : (earlier.fault?.message ?? "not solved yet") };
  if (isTimed(contender)) {
    const isSameAnswer = sameAnswer(answerOf(earlier), answerOf(contender));
    const note = isSameAnswer ? undefined : `answered ${showAnswer(answerOf(earlier))}`;
    return { ...baselineOf(ratioOf(contender, earlier)), note };
  }
  // A call that was cut off would have taken at least that long.
  const ratioLow = cutOffMs / Math.max(...earlier.rounds.map(({ first }) => first.wallMs));
  return fault?.kind === "time" && ratioLow > 2 ? { verdict: "slower", ratioLow } : { verdict: "not comparable" };
}
