/** Fractional sums that differ by less than this share of their terms are equal, as 0.1 + 0.2 and 0.3 are. */
export const TOLERANCE = 1e-12;

/** Sums of such weights are exact, and are compared with no tolerance. */
export function isWhole(weight: number): boolean {
  return Math.floor(weight) === weight;
}

/** Returns a sum of weights, unless it is so large that whole units may have been rounded away. */
export function exactTotal(total: number): number {
  if (!Number.isFinite(total) || Math.abs(total) <= Number.MAX_SAFE_INTEGER) return total;
  throw new RangeError(`the total weight, about ${total}, is past 2^53, where a number may have been rounded`);
}
