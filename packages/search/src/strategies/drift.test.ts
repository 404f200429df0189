import fc from "fast-check";
import { expect, test } from "vitest";
import { findCycle } from "../index.ts";

const glider = findCycle({
  start: { row: "#", left: 0 },
  next: (p) => ({ ...p, left: p.left + 1 }),
  key: (p) => p.row,
});

test("`valueAt` agrees with taking every step", () => {
  const rows = fc.array(fc.tuple(fc.nat(7), fc.integer({ min: -9, max: 9 })), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(rows, fc.nat(100), (table, steps) => {
      const next = ({ at, sum }) => ({ at: table[at][0], sum: sum + table[at][1] });
      let state = { at: 0, sum: 0 };
      const cycle = findCycle({ start: state, next, key: ({ at }) => at });
      for (let done = 0; done < steps; done++) state = next(state);
      expect(cycle.valueAt(steps, ({ sum }) => sum)).toBe(state.sum);
    }),
    { seed: 1 },
  );
});

test("`valueAt` is exact or refuses", () => {
  expect(glider.valueAt(10n ** 30n, ({ left }) => BigInt(left) + 1n)).toBe(10n ** 30n + 1n);
  expect(() => glider.valueAt(2n ** 53n, ({ left }) => left)).toThrow("return a bigint");
  expect(() => glider.valueAt(20, ({ left }) => left * left)).toThrow("it goes 0, 1, 4, 9");
  expect(() => glider.valueAt(20, ({ left }) => left / 10)).toThrow("the measure 0.1");
});

test("`stateAt` refuses a state that drifts, and gives one that settles", () => {
  expect(() => glider.stateAt(20)).toThrow("valueAt");
  const growing = findCycle({ start: new Set([0]), next: ([n]) => new Set([n + 1]), key: (set) => set.size });
  expect(() => growing.stateAt(20)).toThrow("valueAt");
  const next = ({ at }) => ({ at: (at + 1) % 3, from: new Set([at]) });
  const cycle = findCycle({ start: { at: 0, from: new Set() }, next, key: ({ at }) => at });
  expect(cycle.stateAt(300)).toEqual({ at: 0, from: new Set([2]) });
});
