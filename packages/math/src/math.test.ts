import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bisect,
  chineseRemainder,
  gcd,
  IntervalSet,
  latticePoints,
  lcm,
  mod,
  permutations,
  polygonArea,
} from "./index.ts";

const MAX = Number.MAX_SAFE_INTEGER;
const between = (min, max) => fc.integer({ min, max });
const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

describe("divisibility", () => {
  test("mod is the one remainder from 0, in numbers and in bigints", () => {
    holds(fc.maxSafeInteger(), fc.oneof(between(1, 9), between(1, MAX)), (value, modulus) => {
      const remainder = mod(value, modulus);
      expect(remainder >= 0 && remainder < modulus).toBe(true);
      expect((BigInt(value) - BigInt(remainder)) % BigInt(modulus)).toBe(0n);
      expect(mod(BigInt(value), BigInt(modulus))).toBe(BigInt(remainder));
    });
    expect(mod(-4, 2)).toBe(0);
  });

  test("gcd and lcm agree with trial", () => {
    holds(fc.array(between(-12, 12), { maxLength: 3 }), (values) => {
      const divisor = range(1, 12).findLast((each) => values.every((value) => value % each === 0));
      const multiple = range(1, 1320).find((each) => values.every((value) => each % value === 0));
      expect(gcd(...values)).toBe(values.some((value) => value !== 0) ? divisor : 0);
      expect(lcm(...values)).toBe(multiple ?? 0);
    });
  });

  test("chineseRemainder agrees with trial, also when moduli share factors", () => {
    holds(fc.array(fc.record({ remainder: between(-20, 20), modulus: between(1, 12) }), { maxLength: 3 }), (all) => {
      const fits = (x) => all.every(({ remainder, modulus }) => (x - remainder) % modulus === 0);
      expect(chineseRemainder(all)).toBe(range(0, 1320).find(fits));
    });
  });

  test("chineseRemainder is exact where only its products pass 2^53", () => {
    holds(fc.maxSafeNat(), (x) => {
      const moduli = [1_000_000_007, 998_244_353, 2 ** 40];
      expect(chineseRemainder(moduli.map((modulus) => ({ remainder: x % modulus, modulus })))).toBe(x);
    });
  });

  test("a result past 2^53 is exact in bigints, and refused in numbers", () => {
    expect(lcm(2n ** 40n, 3n ** 30n)).toBe(2n ** 40n * 3n ** 30n);
    expect(() => lcm(2 ** 40, 3 ** 30)).toThrow("pass bigints");
    const minusOne = (moduli, remainder) => chineseRemainder(moduli.map((modulus) => ({ remainder, modulus })));
    expect(minusOne([2n ** 40n, 3n ** 30n], -1n)).toBe(2n ** 40n * 3n ** 30n - 1n);
    expect(() => minusOne([2 ** 40, 3 ** 30], -1)).toThrow("pass bigints");
  });
});

describe("bisect", () => {
  test("finds the first that passes, and asks only within its ends", () => {
    holds(between(-9, 9), between(-9, 9), between(-12, 12), (low, high, threshold) => {
      const passes = (value) => {
        expect(range(low, high)).toContain(value);
        return value >= threshold;
      };
      expect(bisect(low, high, passes)).toBe(range(low, high).find(passes));
    });
  });

  test.each([MAX, Infinity])("reaches every exact integer up to %d in few steps", (high) => {
    holds(fc.maxSafeInteger(), fc.maxSafeInteger(), (low, threshold) => {
      let calls = 0;
      expect(bisect(low, high, (value) => ++calls > 0 && value >= threshold)).toBe(Math.max(low, threshold));
      expect(calls).toBeLessThan(112);
    });
  });
});

describe("IntervalSet", () => {
  const intervals = fc.array(fc.tuple(between(-15, 15), between(-15, 15)), { maxLength: 5 });
  const window = range(-25, 25);
  const covers = (pairs, value) => pairs.some(([first, last]) => first <= value && value <= last);

  function expectMembers(set, isMember) {
    const members = window.filter(isMember);
    expect(window.filter((value) => set.has(value))).toEqual(members);
    expect([set.size, set.min, set.max]).toEqual([members.length, Math.min(...members), Math.max(...members)]);
    expect(set.intervals.map(([first]) => first)).toEqual(members.filter((value) => !isMember(value - 1)));
  }

  test("each operation agrees with one on members", () => {
    holds(intervals, intervals, between(-9, 9), (a, b, offset) => {
      const [setA, setB] = [new IntervalSet(a), new IntervalSet(b)];
      expectMembers(setA.union(setB), (value) => covers(a, value) || covers(b, value));
      expectMembers(setA.intersection(setB), (value) => covers(a, value) && covers(b, value));
      expectMembers(setA.difference(setB), (value) => covers(a, value) && !covers(b, value));
      expectMembers(setA.shifted(offset), (value) => covers(a, value - offset));
      expectMembers(setA, (value) => covers(a, value));
    });
  });

  test("works at the ends of the exact integers", () => {
    const all = new IntervalSet([[-MAX, MAX]]);
    expect(all.difference(all).intervals).toEqual([]);
    expect(all.difference(new IntervalSet([[-MAX, MAX - 1]])).intervals).toEqual([[MAX, MAX]]);
  });
});

describe("polygons", () => {
  test("a triangle's points agree with a test of each", () => {
    const corner = fc.tuple(between(-6, 6), between(-6, 6));
    const cross = ([ax, ay], [bx, by], [x, y]) => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    holds(corner, corner, corner, (a, b, c) => {
      const turn = cross(a, b, c);
      fc.pre(turn !== 0);
      const depths = range(-6, 6)
        .flatMap((x) => range(-6, 6).map((y) => [x, y]))
        .map((point) => Math.min(turn * cross(a, b, point), turn * cross(b, c, point), turn * cross(c, a, point)));
      expect(polygonArea([a, b, c])).toBe(Math.abs(turn) / 2);
      expect(latticePoints([a, b, c, a])).toEqual({
        inside: depths.filter((depth) => depth > 0).length,
        boundary: depths.filter((depth) => depth === 0).length,
      });
    });
  });

  test("a concave polygon far from the origin is exact", () => {
    const corners = ["0,0", "4,0", "4,2", "2,2", "2,4", "0,4"].map((pair) => pair.split(",").map((n) => 1e15 + +n));
    expect([polygonArea(corners), latticePoints(corners)]).toEqual([12, { inside: 5, boundary: 16 }]);
  });
});

test("permutations gives each order once, in dictionary order, and lazily", () => {
  const orders = Array.from(permutations("abcde"), (order) => order.join(""));
  expect(orders).toEqual([...new Set(orders)].sort());
  expect(orders.filter((order) => new Set(order).size === 5)).toHaveLength(120);
  expect([...permutations([])]).toEqual([[]]);
  expect(permutations(range(1, 50)).next().value).toEqual(range(1, 50));
});

const triangle = (side) => [0, 1, 2].map((corner) => [side * (corner & 1), side * (corner >> 1)]);

test.each([
  [() => mod(2 ** 53, 7), "past 2^53"],
  [() => mod(1.5, 7), "not an integer"],
  [() => mod(1, 0), "must be positive"],
  [() => gcd(Number.NaN, 2), "not an integer"],
  [() => chineseRemainder([{ remainder: 1, modulus: -3 }]), "must be positive"],
  [() => bisect(0, 2 ** 60, () => true), "past 2^53"],
  [() => bisect(0, Infinity, () => false), "no integer below 2^53"],
  [() => new IntervalSet([[1, 2, 3]]), "[first, last]"],
  [() => new IntervalSet([[-MAX, MAX]]).size, "past 2^53"],
  [() => new IntervalSet([[0, MAX]]).shifted(1), "past 2^53"],
  [() => polygonArea(triangle(2 ** 27 - 1)), "too large"],
  [() => latticePoints(triangle(2 ** 28)), "past 2^53"],
  [() => latticePoints(triangle(0)), "no area"],
])("%s is refused", (call, cause) => {
  expect(call).toThrow(cause);
});
