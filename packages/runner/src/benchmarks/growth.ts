// How each variant of a sweep grows, and where two of them cross.
//
// If time is a power of size, then log time against log size is a straight line whose slope is the exponent. Every
// slope here comes from the paired ratio of two sizes that took turns together, so the machine's drift cancels out, and
// the ratio's interval gives the slope's.
import { type Contender, isTimed, rankingRounds } from "./contender.ts";
import type { Crossing, Growth, Row } from "./report.ts";
import { compare, compareInStep, isClear, type Ratio } from "./statistics.ts";
import type { Sweep } from "./sweep.ts";

/** One variant at one size. */
interface Point {
  size: number;
  contender: Contender;
}

type Slope = Pick<Growth, "exponent" | "exponentLow" | "exponentHigh">;

/** The exponent is read over at least this factor in size, where there is one, since a short span magnifies noise. */
const LEAST_SPAN = 3;
/** Caches and logarithmic factors bend a line a little. Slopes must be this far apart to rule out a power. */
const LEAST_BEND = 0.5;
/**
 * A fixed cost flattens the small end of any line. So a slope that rises from below `from` to no more than `to` may
 * still be on its way to an ordinary power.
 */
const FIXED_COST = { from: 1, to: 4 };
/** A time limit is not paired with anything, so a call that hit it is only taken to need this share of it. */
const SURE_SHARE = 0.5;

const ratioOf = (one: Contender, other: Contender): Ratio => compareInStep(rankingRounds(one), rankingRounds(other));

/** Returns the growth of each variant. One that was timed at fewer than two sizes has none. */
export function growthsOf(sweep: Sweep, sizes: readonly number[]): (Growth | undefined)[] {
  return sweep[0].map((_, index) => growthOf(sizes.map((size, step) => ({ size, contender: sweep[step][index] }))));
}

function growthOf(points: readonly Point[]): Growth | undefined {
  const timed = points.filter(({ contender }) => isTimed(contender));
  if (timed.length < 2) return undefined;
  const largest = timed[timed.length - 1];
  const start = timed.findLast(({ size }) => size * LEAST_SPAN <= largest.size) ?? timed[0];
  return { ...slopeBetween(start, largest), bend: bendOf(timed, points[points.indexOf(largest) + 1]) };
}

function slopeBetween(small: Point, large: Point): Slope {
  const { ratio, ratioLow, ratioHigh } = ratioOf(large.contender, small.contender);
  const slopeOf = (factor: number): number => Math.log(factor) / Math.log(large.size / small.size);
  return { exponent: slopeOf(ratio), exponentLow: slopeOf(ratioLow), exponentHigh: slopeOf(ratioHigh) };
}

/** Looks for a clear change of slope at the large end. Running out of time at the `next` size gives a least slope. */
function bendOf(timed: readonly Point[], next: Point | undefined): Growth["bend"] {
  const [largest, second, third] = timed.toReversed();
  const last = slopeBetween(second, largest);
  const steepens = ({ exponent, exponentHigh }: Slope, least: number): boolean =>
    least > exponentHigh + LEAST_BEND && (exponent >= FIXED_COST.from || least > FIXED_COST.to);

  if (third) {
    const before = slopeBetween(third, second);
    if (steepens(before, last.exponentLow) || last.exponentHigh < before.exponentLow - LEAST_BEND)
      return { size: second.size, before: before.exponent, after: last.exponent };
  }
  if (!next) return undefined;
  const least = Math.log(leastRatio(next.contender, largest.contender)) / Math.log(next.size / largest.size);
  return steepens(last, least)
    ? { size: largest.size, before: last.exponent, after: least, isLowerBound: true }
    : undefined;
}

/** The least ratio of a contender that was cut off to one that was timed. It is 0 for any other two. */
function leastRatio({ fault, isLeftOut, cutOffMs = 0 }: Contender, other: Contender): number {
  if (fault?.kind !== "time" || isLeftOut || !isTimed(other)) return 0;
  return (SURE_SHARE * cutOffMs) / other.rounds[0].first.ms;
}

/** Two variants cross between a size at which one is clearly faster and the next at which the other is. */
export function crossingsOf(sweep: Sweep, sizes: readonly number[]): Crossing[] {
  const crossings: Crossing[] = [];
  for (let one = 0; one < sweep[0].length; one++) {
    for (let other = 0; other < one; other++) {
      const leads = sweep.flatMap((rivals, step) => {
        const leader = clearlyFaster(rivals[one], rivals[other]);
        return leader ? { variant: leader.row.variant, size: sizes[step] } : [];
      });
      for (const [index, lead] of leads.slice(1).entries()) {
        const { variant, size } = leads[index];
        if (lead.variant !== variant)
          crossings.push({ from: size, to: lead.size, fasterBefore: variant, fasterAfter: lead.variant });
      }
    }
  }
  return crossings.sort((one, other) => one.from - other.from || one.to - other.to);
}

function clearlyFaster(one: Contender, other: Contender): Contender | undefined {
  if (leastRatio(one, other) > 1) return other;
  if (leastRatio(other, one) > 1) return one;
  if (!isTimed(one) || !isTimed(other)) return undefined;
  const ratio = compare(rankingRounds(one), rankingRounds(other));
  if (!isClear(ratio)) return undefined;
  return ratio.ratio < 1 ? one : other;
}

/**
 * Puts the rows of all sizes on one scale. Each size's own medians include the machine's drift during the rounds that
 * it took part in, so its times are scaled to agree with the paired ratio to the size before.
 */
export function onOneScale(sweep: Sweep, tables: readonly (readonly Row[])[]): Row[][] {
  const timeOf = (row: Row): number => row.measurement?.medianMs ?? 0;
  const scaled: Row[][] = [];
  for (const [step, rows] of tables.entries()) {
    const [anchor] = [...rows.keys()]
      .filter((index) => step > 0 && timeOf(rows[index]) > 0 && timeOf(scaled[step - 1][index]) > 0)
      .sort((one, other) => timeOf(rows[one]) - timeOf(rows[other]));
    if (anchor === undefined) {
      scaled.push([...rows]);
      continue;
    }
    const pairedMs = timeOf(scaled[step - 1][anchor]) * ratioOf(sweep[step][anchor], sweep[step - 1][anchor]).ratio;
    scaled.push(rows.map((row) => scaledBy(row, pairedMs / timeOf(rows[anchor]))));
  }
  return scaled;
}

function scaledBy(row: Row, factor: number): Row {
  if (!row.measurement) return row;
  const medianMs = row.measurement.medianMs * factor;
  const [lowMs, highMs] = [Math.min(row.measurement.lowMs, medianMs), Math.max(row.measurement.highMs, medianMs)];
  return { ...row, measurement: { ...row.measurement, medianMs, lowMs, highMs } };
}
