// The verdicts of `--against`, which are the same for a git revision and for a saved baseline.
import type { Change } from "./report.ts";
import { isClear, isUnreliable, type Ratio, type Timing } from "./statistics.ts";

export const OTHER_PARAMS = "the params have changed, so the work is not the same";

/** `sides` are the two timings behind the ratio. If either is unreliable, the interval is widened until it holds 1. */
export function changeOf(measured: Ratio, sides: readonly (Timing & { busy?: boolean })[]): Change {
  const ratio = sides.some(isUnreliable)
    ? { ...measured, ratioLow: Math.min(measured.ratioLow, 1), ratioHigh: Math.max(measured.ratioHigh, 1) }
    : measured;
  if (!isClear(ratio)) return { verdict: "no clear difference", ...ratio };
  return { verdict: ratio.ratio < 1 ? "faster" : "slower", ...ratio };
}

export function notComparable(note?: string): Change {
  return { verdict: "not comparable", note };
}
