import fc from "fast-check";
import { expect, test } from "vitest";
import { gcd, solveLinear } from "./index.ts";

const determinant = ([first, ...rest]) =>
  first?.reduce(
    (sum, entry, at) => sum + (at % 2 ? -entry : entry) * determinant(rest.map((row) => row.toSpliced(at, 1))),
    0n,
  ) ?? 1n;

const anySquareSystem = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(1n, 3n, 2n ** 80n))
  .chain(([size, max]) => {
    const listOf = (item) => fc.array(item, { minLength: size, maxLength: size });
    return fc.tuple(listOf(listOf(fc.bigInt({ min: -max, max }))), listOf(fc.bigInt({ min: -max, max })));
  });

test("a square system has the solution of Cramer's rule, in lowest terms", () => {
  fc.assert(
    fc.property(anySquareSystem, ([rows, totals]) => {
      const whole = determinant(rows);
      const solution = solveLinear(rows, totals);
      expect(solution?.length).toBe(whole === 0n ? undefined : rows.length);
      for (const [unknown, { numerator, denominator }] of (solution ?? []).entries()) {
        expect(numerator * whole).toBe(denominator * determinant(rows.map((row, at) => row.with(unknown, totals[at]))));
        expect([gcd(numerator, denominator), denominator > 0n]).toEqual([1n, true]);
      }
    }),
    { seed: 24, numRuns: 400 },
  );
});

/** Each equation is its coefficients and then its total. */
function solved(text) {
  const rows = text.split(", ").map((row) => row.split(" ").map(Number));
  const totals = rows.map((row) => row.pop());
  return solveLinear(rows, totals)?.map(({ numerator, denominator }) => `${numerator}/${denominator}`);
}

test.each([
  ["0 0 0, 2 2 2, 1 1 1, 0 -4 2", ["3/2", "-1/2"]],
  ["1 0 1, 0 1 1, 1 1 3", undefined],
  ["1 1 2", undefined],
])("the equations %s give %j", (text, solution) => {
  expect(solved(text)).toEqual(solution);
});

test("a system of the wrong shape, or with a number that is not exact, is refused", () => {
  expect(() => solved("1 2 3, 4 5")).toThrow("each of the 2 equations needs 2 coefficients and a total");
  expect(() => solveLinear([[1]], [])).toThrow("and a total");
  expect(() => solved("0.5 1")).toThrow("0.5 is not an integer");
  expect(() => solved("1 1e16")).toThrow("past 2^53");
});
