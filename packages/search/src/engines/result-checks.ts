// Checks that a search makes on its own results: that a cost was not rounded, and that no estimate on the path to the
// goal was too high.

import { describe } from "../errors.ts";
import { LARGEST_ROUNDING } from "../rounding.ts";

/**
 * Throws if a cost is 2^53 or more. Rounding never brings a larger sum below that, so a whole cost that passes is
 * exact.
 */
export function checkExactCost(state: unknown, cost: number): void {
  if (cost <= Number.MAX_SAFE_INTEGER) return;
  const advice = "use smaller costs, and `Infinity` for a move that may not be made";
  throw new RangeError(`The path to ${describe(state)} costs ${cost}, and sums from 2^53 are rounded: ${advice}`);
}

/**
 * Whether `sum` exceeds `total` by more than rounding. We cannot know how often the user's estimate was rounded, so
 * fractions get the widest tolerance.
 */
export function isClearlyAbove(sum: number, total: number): boolean {
  return sum > (Number.isInteger(sum) && Number.isInteger(total) ? total : total * (1 + LARGEST_ROUNDING));
}

/**
 * Throws if a state's estimate is too high, given that a path reaches the state at `cost` and then a goal at `total`.
 */
export function checkEstimateOnPath(state: unknown, estimate: number, cost: number, total: number): void {
  if (!isClearlyAbove(cost + estimate, total)) return;
  throw new RangeError(
    `State ${describe(state)} has the estimate ${estimate}, but a path from it to a goal costs ${total - cost}. ` +
      "An estimate must never be too high, or a cheaper path may be missed",
  );
}
