import fc from "fast-check";
import { expect, test } from "vitest";
import { findCycle } from "../index.ts";

test("the cycle of a random function is the one that listing its states shows", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(39), { minLength: 40, maxLength: 40 }), fc.nat(200), (table, steps) => {
      const states = [0];
      while (states.length <= 200) states.push(table[states.at(-1)]);
      const repeat = states.findIndex((state, at) => states.indexOf(state) < at);
      const offset = states.indexOf(states[repeat]);
      const cycle = findCycle({ start: { at: 0 }, next: ({ at }) => ({ at: table[at] }), key: ({ at }) => at });
      expect([cycle.offset, cycle.length, cycle.stateAt(steps).at]).toEqual([offset, repeat - offset, states[steps]]);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("steps past 2^53 must be a bigint", () => {
  const week = findCycle({ start: 0, next: (day) => (day + 1) % 7 });
  expect(week.stateAt(10n ** 30n)).toBe(Number(10n ** 30n % 7n));
  for (const steps of [1e30, -1, 0.5]) expect(() => week.stateAt(steps)).toThrow(RangeError);
});

test("a function that never repeats meets the limit", () => {
  expect(() => findCycle({ start: 0, next: (n) => n + 1, limit: 1000 })).toThrow("limit of 1,000 states");
});

test("`next` is called once for each state", () => {
  let calls = 0;
  const next = ([n]) => {
    calls++;
    return [n < 119 ? n + 1 : 20];
  };
  const cycle = findCycle({ start: [0], next });
  expect([cycle.offset, cycle.length, cycle.stateAt(1e9), calls]).toEqual([20, 100, [100], 120]);
});

test.each([
  [0, 40_001],
  [33_333, 7],
  [20_001, 50_003],
])("the cycle is exact when only some states fit in memory: offset %i, length %i", (offset, length) => {
  const next = ({ n }) => ({ n: n + 1 < offset + length ? n + 1 : offset });
  let stored = Infinity;
  const cycle = findCycle({ start: { n: 0 }, next, key: ({ n }) => n, progress: (stats) => ({ stored } = stats) });
  expect([cycle.offset, cycle.length, cycle.stateAt(1e9).n]).toEqual([
    offset,
    length,
    offset + ((1e9 - offset) % length),
  ]);
  expect(stored).toBeLessThan(20_000);
});

test("a `next` that works in place is right by value, and an error behind a key", () => {
  const next = (state) => Object.assign(state, [(state[0] + 1) % 7]);
  const cycle = findCycle({ start: [0], next });
  expect([cycle.stateAt(3), cycle.stateAt(1e9)]).toEqual([[3], [6]]);
  expect(() => findCycle({ start: [0], key: String, next }).stateAt(3)).toThrow("`next` must return a new state");
});
