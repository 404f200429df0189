// What a search checks about its own results: that a cost is exact, and that the path bears the estimates out.

import { describe } from "../errors.ts";
import { LARGEST_ROUNDING } from "../rounding.ts";

/** Rounding never takes a sum from above this limit to below it, so a cost that passes was compared exactly. */
export function checkExactCost(state: unknown, cost: number): void {
  if (cost <= Number.MAX_SAFE_INTEGER) return;
  const advice = "use smaller costs, and `Infinity` for a move that may not be made";
  throw new RangeError(`The path to ${describe(state)} costs ${cost}, and sums from 2^53 are rounded: ${advice}`);
}

/** An estimate comes from the caller's own arithmetic, whose steps are unknown, so fractions get the widest tolerance. */
export function isClearlyAbove(sum: number, total: number): boolean {
  return sum > (Number.isInteger(sum) && Number.isInteger(total) ? total : total * (1 + LARGEST_ROUNDING));
}

/** For a state that is reached at `cost`, on a path that ends in a goal at `total`. */
export function checkEstimateOnPath(state: unknown, estimate: number, cost: number, total: number): void {
  if (!isClearlyAbove(cost + estimate, total)) return;
  throw new RangeError(
    `State ${describe(state)} has the estimate ${estimate}, but a path from it to a goal costs ${total - cost}. ` +
      "An estimate must never be too high, or a cheaper path may be missed",
  );
}
