import { expect, test } from "vitest";
import { checkUnlocked, isOnCalendar, latestYear } from "./calendar.ts";

test("a day unlocks at 05:00 UTC, whatever the zone that the clock is read in", () => {
  const date = { year: 2024, day: 5 };
  expect(() => checkUnlocked(date, Date.parse("2024-12-05T13:59:59+09:00"))).toThrow("05:00:00 GMT");
  expect(() => checkUnlocked(date, Date.parse("2024-12-04T21:00:00-08:00"))).not.toThrow();
});

test.each([
  [{ year: 2025, day: 13 }, "has 12 days"],
  [{ year: 2024, day: 26 }, "has 25 days"],
  [{ year: 2014, day: 1 }, "began in 2015"],
])("%j is never asked for", (date, cause) => {
  expect(isOnCalendar(date)).toBe(false);
  expect(() => checkUnlocked(date, Date.parse("2030-01-01"))).toThrow(cause);
});

test("until its first day unlocks, the latest event is last year's", () => {
  const times = ["2024-12-01T04:59Z", "2024-12-01T05:00Z", "2025-01-01T00:00Z"];
  expect(times.map((time) => latestYear(Date.parse(time)))).toEqual([2023, 2024, 2024]);
});
