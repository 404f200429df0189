/** Fractional sums that differ by less than this share of their terms are equal, as 0.1 + 0.2 and 0.3 are. */
export const TOLERANCE = 1e-12;

/** Sums of such weights are exact, and are compared with no tolerance. */
export function isWhole(weight: number): boolean {
  return Math.floor(weight) === weight;
}
