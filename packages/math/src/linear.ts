import { gcd } from "./divisibility.ts";
import { type Integer, toBigInt } from "./exact.ts";

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/**
 * The unknowns for which each row of `coefficients` sums to its entry of `totals`, or `undefined` if there is no
 * solution or many. There may be more equations than unknowns.
 */
export function solveLinear(
  coefficients: readonly (readonly Integer[])[],
  totals: readonly Integer[],
): Fraction[] | undefined {
  const unknowns = coefficients[0]?.length ?? 0;
  if (totals.length !== coefficients.length || coefficients.some((row) => row.length !== unknowns))
    throw new RangeError(`each of the ${coefficients.length} equations needs ${unknowns} coefficients and a total`);
  let rows = coefficients.map((row, index) => [...row, totals[index]].map(toBigInt));

  // Bareiss's form of Gauss-Jordan elimination: every entry stays a determinant, so each division is exact.
  let divisor = 1n;
  for (let column = 0; column < unknowns; column++) {
    const found = rows.findIndex((row, index) => index >= column && row[column] !== 0n);
    if (found < 0) return undefined;
    const pivot = rows[found];
    [rows[found], rows[column]] = [rows[column], pivot];
    rows = rows.map((row) =>
      row === pivot ? row : row.map((entry, at) => (entry * pivot[column] - row[column] * pivot[at]) / divisor),
    );
    divisor = pivot[column];
  }
  if (rows.slice(unknowns).some((row) => row[unknowns] !== 0n)) return undefined;
  return rows.slice(0, unknowns).map((row) => {
    const common = gcd(row[unknowns], divisor) * (divisor < 0n ? -1n : 1n);
    return { numerator: row[unknowns] / common, denominator: divisor / common };
  });
}
