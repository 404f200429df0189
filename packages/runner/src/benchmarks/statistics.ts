import { median } from "es-toolkit";

/** A time measured in several processes. Calls within one share its compiled code, so noise is judged between them. */
export interface Timing {
  medianMs: number;
  /** The lowest and the highest of the processes' own medians. */
  lowMs: number;
  highMs: number;
  rounds: number;
}

/** The least uncertainty granted to a timing, however well its rounds agree; wider when there were too few to tell. */
const NOISE = { usual: 0.03, fewRounds: 0.1 };
const DISTURBED = { leastRounds: 4, ratio: 2 };
/** Below this, a difference is the clock's own. */
const CLOCK_MS = 0.0001;

export function timingOf(roundMedians: readonly number[]): Timing {
  const sorted = roundMedians.toSorted((one, other) => one - other);
  // One round that the machine disturbed should not make a variant tie with everything.
  if (sorted.length >= DISTURBED.leastRounds && sorted[sorted.length - 1] > DISTURBED.ratio * sorted[sorted.length - 2])
    sorted.pop();
  const [lowMs, highMs] = [sorted[0], sorted[sorted.length - 1]];
  return { medianMs: median(roundMedians), lowMs, highMs, rounds: roundMedians.length };
}

/** Whether two timings differ by more than their noise. */
export function clearlyDiffer(one: Timing, other: Timing): boolean {
  const [oneLow, oneHigh] = rangeOf(one);
  const [otherLow, otherHigh] = rangeOf(other);
  return oneHigh < otherLow || otherHigh < oneLow;
}

export function ratioOf(timing: Timing, reference: Timing): number {
  return Math.max(timing.medianMs, CLOCK_MS) / Math.max(reference.medianMs, CLOCK_MS);
}

function rangeOf({ medianMs, lowMs, highMs, rounds }: Timing): [number, number] {
  const margin = Math.max(CLOCK_MS, medianMs * (rounds < 3 ? NOISE.fewRounds : NOISE.usual));
  return [Math.min(lowMs, medianMs - margin), Math.max(highMs, medianMs + margin)];
}
