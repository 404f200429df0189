/**
 * Rounding changes no sum of costs by more than this fraction of it, so sums that are further apart are never a tie.
 */
export const LARGEST_ROUNDING = 2 ** -22;

/**
 * Whether two sums differ by no more than rounding, as 0.1 + 0.2 and 0.3 do. Each term adds at most one rounding
 * error, so the tolerance follows the number of terms. Whole numbers are compared exactly.
 */
export function isTie(a: number, b: number, countTerms: () => number): boolean {
  if (a === b) return true;
  if (Number.isInteger(a) && Number.isInteger(b)) return false;
  const share = Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b));
  return share <= LARGEST_ROUNDING && share <= (countTerms() + 2) * Number.EPSILON;
}
