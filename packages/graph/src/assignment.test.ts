import fc from "fast-check";
import { expect, test } from "vitest";
import { forAll, sum } from "./graphs.fixture.ts";
import { cheapestAssignment } from "./index.ts";

const cost = fc.integer({ min: -9, max: 14 }).map((value) => (value > 9 ? Infinity : value));
const matrices = fc
  .integer({ min: 0, max: 5 })
  .chain((width) => fc.array(fc.array(cost, { minLength: width, maxLength: width }), { maxLength: 5 }));

/** The least cost of `count` entries that share no row or column. */
function byTrying([row, ...rest], count, taken = []) {
  if (count === 0) return 0;
  if (row === undefined) return Infinity;
  const choices = row.map((entry, column) =>
    taken.includes(column) ? Infinity : entry + byTrying(rest, count - 1, [...taken, column]),
  );
  return Math.min(byTrying(rest, count, taken), ...choices);
}

test.each([1, 0.1, Math.SQRT2])("the assignment is the cheapest of all, in units of %d", (unit) => {
  forAll(fc.noBias(matrices), (whole) => {
    const count = Math.min(whole.length, whole[0]?.length ?? 0);
    const least = byTrying(whole, count);
    const found = cheapestAssignment(whole.map((row) => row.map((entry) => entry * unit)));
    if (least === Infinity) return expect(found).toBeUndefined();
    expect(found.cost).toBeCloseTo(least * unit, 9);
    expect(sum(found.pairs.map(([row, column]) => whole[row][column]))).toBe(least);
    for (const side of [0, 1]) expect(new Set(found.pairs.map((pair) => pair[side])).size).toBe(count);
  });
});

test("mistakes are named", () => {
  expect(() => cheapestAssignment([[1, 2], [3]])).toThrow("row 1 has 1 costs");
  expect(() => cheapestAssignment([[1, Number.NaN]])).toThrow('row 0, column 1 cannot cost "NaN"');
});
