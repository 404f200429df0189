// How two contenders' times become a ratio with a 95% interval.
//
// The machine's speed drifts, so times are compared turn by turn, where both contenders met the same machine. Calls
// within one process share its compiled code and agree too well, so a whole round counts as a single observation. The
// interval is Student's t interval of the observations' trimmed mean, on a log scale.
import { clamp, mean, median, sumBy } from "es-toolkit";

/** The time of one call in each of the turns that a contender took in one round. */
export interface TurnTimes {
  round: number;
  timesMs: readonly number[];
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
/**
 * The schedule checks the interval after every round, which gives chance many tries at a false result. Widening the
 * interval by this factor makes up for that, as Pocock's bound does.
 */
const REPEATED_LOOKS = 1.6;
/**
 * The interval is widened by this much for accidents that all of a contender's processes share, such as where its code
 * lies in memory.
 */
const BIAS = 0.01;
/** These shares of the values are left out at each end, so that spikes do not move a mean. */
const TRIMMED = { turns: 0.25, rounds: 0.15 };
/** A time that was not paired may be off by these factors, if it comes from one round, from two, or from more. */
const UNPAIRED_ERRORS = { short: [1.6, 1.25, 1.1], long: [1.25, 1.1, 1.05] };
/** A call that is shorter than this may have run before the compiler had optimised it, so it is less certain. */
const LONG_CALL_MS = 100;
/** The clock cannot tell shorter times apart. */
const CLOCK_MS = 0.0001;

const logOf = (ms: number): number => Math.log(Math.max(ms, CLOCK_MS));
const ascending = (values: readonly number[]): number[] => values.toSorted((one, other) => one - other);

export const isClear = ({ ratioLow, ratioHigh }: Ratio): boolean => ratioLow > 1 || ratioHigh < 1;

export const isSame = ({ ratioLow, ratioHigh }: Ratio): boolean =>
  ratioLow >= 1 / (1 + SAME_WITHIN) && ratioHigh <= 1 + SAME_WITHIN;

/**
 * Tells whether a time can be off by more than `UNPAIRED_ERRORS` allows for. On a busy machine the compiler's thread
 * is kept waiting too, so the short calls of a lone process can read several times too slow.
 */
export function isUnreliable({ rounds, medianMs, busy }: Timing & { busy?: boolean }): boolean {
  return busy === true && rounds === 1 && medianMs < LONG_CALL_MS;
}

export function timingOf(rounds: readonly TurnTimes[]): Timing {
  const medians = rounds.map(({ timesMs }) => median(timesMs));
  return {
    medianMs: median(medians),
    lowMs: Math.min(...medians),
    highMs: Math.max(...medians),
    rounds: rounds.length,
  };
}

/** Returns the ratio of one contender's time to the other's. */
export function compare(one: readonly TurnTimes[], other: readonly TurnTimes[]): Ratio {
  const observations = one.flatMap(({ round, timesMs }) => {
    const partner = other.find((each) => each.round === round);
    return partner ? observation(timesMs, partner.timesMs) : [];
  });
  if (observations.length < LEAST_PAIRS) return compareUnpaired(timingOf(one), timingOf(other));
  const { center, error } = trimmedMean(observations, TRIMMED.rounds);
  const reach = Math.hypot(REPEATED_LOOKS * error, BIAS);
  return { ratio: Math.exp(center), ratioLow: Math.exp(center - reach), ratioHigh: Math.exp(center + reach) };
}

/**
 * Like `compare`, but a turn counts only if both took it. Of two sizes the larger often takes far fewer turns, and the
 * smaller one's later turns would bring the machine's drift into their ratio.
 */
export function compareInStep(one: readonly TurnTimes[], other: readonly TurnTimes[]): Ratio {
  const inStepWith = (own: readonly TurnTimes[], partners: readonly TurnTimes[]): TurnTimes[] =>
    own.map(({ round, timesMs }) => {
      const turns = partners.find((each) => each.round === round)?.timesMs.length ?? 0;
      // A contender that is called only once is in step with no turn.
      return { round, timesMs: turns > 1 ? timesMs.slice(0, turns) : timesMs };
    });
  return compare(inStepWith(one, other), inStepWith(other, one));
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

/**
 * Returns one round's log ratio, from the turns that both contenders took. If one took fewer than half as many turns as
 * the other, its turns are reused cyclically.
 */
function observation(one: readonly number[], other: readonly number[]): number {
  const [fewer, more] = ascending([one.length, other.length]);
  const length = more > 2 * fewer ? more : fewer;
  const logRatios = Array.from(
    { length },
    (_, turn) => logOf(one[turn % one.length]) - logOf(other[turn % other.length]),
  );
  return trimmedMean(logRatios, TRIMMED.turns).center;
}

/**
 * Returns the trimmed mean, and as `error` half the width of its 95% interval. The width comes from the winsorised
 * variance, as Tukey and McLaughlin describe.
 */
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
