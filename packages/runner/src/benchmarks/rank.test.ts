import { expect, test } from "vitest";
import { ratioCell } from "./formats/cells.ts";
import { rankedRows } from "./rank.ts";

/** Each list holds one variant's medians, round by round. */
function ranking(...variants) {
  const contenders = variants.map((medians, index) => ({
    row: { variant: `v${index}` },
    judge: () => ({ kind: "unknown" }),
    rounds: medians.map((medianMs) => ({ answer: 1, medianMs, coldMs: medianMs, parseMs: 0, samples: 9, stats: {} })),
  }));
  return rankedRows(contenders).map(({ measurement }) => `${measurement.rank} ${ratioCell(measurement)}`);
}

test("variants whose rounds overlap tie, in either order", () => {
  const [one, other] = [
    [10, 11, 12],
    [11.5, 12.5, 13],
  ];
  expect(ranking(one, other)).toEqual(["1 fastest", "1 no clear difference"]);
  expect(ranking(other, one)).toEqual(["1 no clear difference", "1 fastest"]);
});

test("a clear gap gives a ratio, and a tie further down shares its rank", () => {
  expect(ranking([30, 30, 30], [10, 10, 10], [31, 31, 31])).toEqual(["2 3.00×", "1 fastest", "2 3.10×"]);
});

test("one disturbed round does not hide a difference", () => {
  expect(ranking([10, 10, 11, 11, 50], [30, 30, 31, 31, 31])[1]).toBe("2 2.82×");
});

test("a single round must differ by more than several need to", () => {
  expect(ranking([100], [115])[1]).toBe("1 no clear difference");
  expect(ranking([100, 100, 100], [115, 115, 115])[1]).toBe("2 1.15×");
});

test("a time too short for the clock gives no NaN or Infinity", () => {
  expect(ranking([0], [0], [1]).join()).not.toMatch(/NaN|Infinity/);
});
