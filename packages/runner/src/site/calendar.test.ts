import { expect, test } from "vitest";
import { unlockedPath } from "./calendar.ts";

test("a day unlocks at 05:00 UTC, whatever the zone that the clock is read in", () => {
  const puzzle = { name: "p", year: 2024, day: 5 };
  expect(() => unlockedPath(puzzle, Date.parse("2024-12-05T13:59:59+09:00"))).toThrow("05:00:00 GMT");
  expect(unlockedPath(puzzle, Date.parse("2024-12-04T21:00:00-08:00"))).toBe("/2024/day/5");
});

test.each([
  [{ year: 2025, day: 13 }, "has 12 days"],
  [{ year: 2024, day: 26 }, "has 25 days"],
  [{ year: 2014, day: 1 }, "began in 2015"],
  [{}, "no year and day"],
])("%j is never asked for", (date, cause) => {
  expect(() => unlockedPath({ name: "p", ...date }, Date.parse("2030-01-01"))).toThrow(cause);
});
