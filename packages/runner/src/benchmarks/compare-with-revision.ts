// Compares a contender with its version at a git revision, which was measured in the same rounds.
import { sameAnswer, showAnswer } from "../answers/answer.ts";
import { changeOf, notComparable } from "./change.ts";
import { type Contender, isTimed, rankingRounds, wasBusy } from "./contender.ts";
import type { Change } from "./report.ts";
import { compare, timingOf } from "./statistics.ts";

/** A call that was cut off counts as slower only if it had this many times as long as the other side needed. */
const CUT_OFF_MARGIN = 2;

export function changeSinceRevision(contender: Contender): Change {
  const { earlier } = contender;
  if (!earlier) return notComparable();
  // The note names the earlier variant, because a new default is compared with the old one, which has another name.
  const name = `"${earlier.row.variant}"`;
  const [then, now] = [earlier, contender].map(({ rounds }) => rounds[0]?.first.answer);
  if (then !== undefined && now !== undefined && !sameAnswer(then, now))
    return notComparable(`${name} answered ${showAnswer(then)} then, and the answer is now ${showAnswer(now)}`);
  if (isTimed(contender) && isTimed(earlier)) {
    const sides = [contender, earlier].map((each) => ({ ...timingOf(rankingRounds(each)), busy: wasBusy(each) }));
    return changeOf(compare(rankingRounds(contender), rankingRounds(earlier)), sides);
  }

  const [leastLoss, leastGain] = [leastRatio(contender, earlier), leastRatio(earlier, contender)];
  if (leastLoss > CUT_OFF_MARGIN) return { verdict: "slower", ratioLow: leastLoss };
  if (leastGain > CUT_OFF_MARGIN) return { verdict: "faster", ratioHigh: 1 / leastGain };
  if (!isTimed(contender)) return notComparable();
  return notComparable(`${name} had no time then: ${earlier.fault?.message ?? "not solved yet"}`);
}

/**
 * Returns how many times slower `slow` must at least be, given that it was cut off and `quick` finished. In any other
 * case it returns 0.
 */
function leastRatio(slow: Contender, quick: Contender): number {
  if (slow.fault?.kind !== "time" || !isTimed(quick)) return 0;
  return (slow.cutOffMs ?? 0) / Math.max(...quick.rounds.map(({ first }) => first.wallMs));
}
