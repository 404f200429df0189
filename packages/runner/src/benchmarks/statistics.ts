// How two contenders' times become a ratio with a 95% interval.
//
// The machine's speed drifts, so times are compared lap by lap, where both met the same machine. Calls within one
// process share its compiled code and agree too well, so a generation of processes counts as a single observation. The
// interval is Student's t interval of the observations' trimmed mean, on a log scale.
import { clamp, mean, median, sumBy } from "es-toolkit";

/** The times of one process, lap by lap. */
export interface Laps {
  generation: number;
  laps: readonly number[];
}

export interface Timing {
  medianMs: number;
  /** The lowest and the highest of the processes' own medians. */
  lowMs: number;
  highMs: number;
  rounds: number;
}

export interface Ratio {
  ratio: number;
  ratioLow: number;
  ratioHigh: number;
}

export const SAME_WITHIN = 0.02;
const LEAST_PAIRS = 3;
/** Looking after every generation gives chance many tries. As with Pocock's bound, a wider interval makes up for it. */
const REPEATED_LOOKS = 1.6;
/** Allows for what all of a contender's processes share by accident, such as the placement of its code. */
const BIAS = 0.01;
/** The shares that are left out at each end, as spikes. */
const TRIMMED = { laps: 0.25, generations: 0.15 };
/** How far off a time may be that was not paired, by whether it comes from one process, two, or more. */
const UNPAIRED_ERRORS = { short: [1.6, 1.25, 1.1], long: [1.25, 1.1, 1.05] };
/** A shorter call may still have been waiting for the compiler. */
const LONG_CALL_MS = 100;
/** Below this, a difference is the clock's own. */
const CLOCK_MS = 0.0001;

const logOf = (ms: number): number => Math.log(Math.max(ms, CLOCK_MS));
const ascending = (values: readonly number[]): number[] => values.toSorted((one, other) => one - other);

export const isClear = ({ ratioLow, ratioHigh }: Ratio): boolean => ratioLow > 1 || ratioHigh < 1;

export const isSame = ({ ratioLow, ratioHigh }: Ratio): boolean =>
  ratioLow >= 1 / (1 + SAME_WITHIN) && ratioHigh <= 1 + SAME_WITHIN;

export function timingOf(rounds: readonly Laps[]): Timing {
  const medians = rounds.map(({ laps }) => median(laps));
  return {
    medianMs: median(medians),
    lowMs: Math.min(...medians),
    highMs: Math.max(...medians),
    rounds: rounds.length,
  };
}

/** The ratio of one's time to the other's. */
export function compare(one: readonly Laps[], other: readonly Laps[]): Ratio {
  const observations = one.flatMap(({ generation, laps }) => {
    const partner = other.find((round) => round.generation === generation);
    return partner ? observation(laps, partner.laps) : [];
  });
  if (observations.length < LEAST_PAIRS) return compareUnpaired(timingOf(one), timingOf(other));
  const { center, error } = trimmedMean(observations, TRIMMED.generations);
  const reach = Math.hypot(REPEATED_LOOKS * error, BIAS);
  return { ratio: Math.exp(center), ratioLow: Math.exp(center - reach), ratioHigh: Math.exp(center + reach) };
}

/** For times that were not taken side by side, all that can be said is whether their ranges overlap. */
export function compareUnpaired(one: Timing, other: Timing): Ratio {
  const [[oneLow, oneHigh], [otherLow, otherHigh]] = [one, other].map(({ medianMs, lowMs, highMs, rounds }) => {
    const error = UNPAIRED_ERRORS[medianMs < LONG_CALL_MS ? "short" : "long"][clamp(rounds, 1, 3) - 1];
    return [Math.min(lowMs, medianMs / error), Math.max(highMs, medianMs * error)];
  });
  const quotient = (ms: number, otherMs: number): number => Math.exp(logOf(ms) - logOf(otherMs));
  return {
    ratio: quotient(one.medianMs, other.medianMs),
    ratioLow: quotient(oneLow, otherHigh),
    ratioHigh: quotient(oneHigh, otherLow),
  };
}

/** Over the laps that both ran. The few laps of a much slower contender are instead used again in turn. */
function observation(one: readonly number[], other: readonly number[]): number {
  const [fewer, more] = ascending([one.length, other.length]);
  const length = more > 2 * fewer ? more : fewer;
  const logRatios = Array.from({ length }, (_, lap) => logOf(one[lap % one.length]) - logOf(other[lap % other.length]));
  return trimmedMean(logRatios, TRIMMED.laps).center;
}

/** With half the width of its 95% interval, from the winsorised variance, after Tukey and McLaughlin. */
function trimmedMean(values: readonly number[], share: number): { center: number; error: number } {
  const cut = Math.floor(values.length * share);
  const kept = ascending(values).slice(cut, values.length - cut);
  const winsorised = values.map((value) => Math.min(Math.max(value, kept[0]), kept[kept.length - 1]));
  const middle = mean(winsorised);
  const squares = sumBy(winsorised, (value) => (value - middle) ** 2);
  const freedom = kept.length - 1;
  return { center: mean(kept), error: studentQuantile(freedom) * Math.sqrt(squares / (kept.length * freedom)) };
}

/** The 97.5% point of Student's t, by the Cornish-Fisher expansion. It is within 1% from two degrees of freedom. */
function studentQuantile(freedom: number): number {
  return 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3 + 1.59 / freedom ** 4;
}
