import { connectRunner } from "@switchback/puzzle/channel";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoize } from "../index.ts";

test("memoize computes once for the contents of all its arguments, and keeps no failure", () => {
  const ways = memoize((row, at) => (at >= row.length ? 1 : ways(row, at + 1) + ways([...row], at + 2)));
  expect(ways(Array(70).fill(0), 0)).toBe(498_454_011_879_264);

  const compute = vi.fn().mockImplementationOnce(() => {
    throw new Error("once");
  });
  const memoized = memoize(compute);
  expect(() => memoized([1])).toThrow("once");
  for (const values of [[[1]], [[1]], [1], ["1"], [1, undefined], [], []]) memoized(...values);
  expect(compute).toHaveBeenCalledTimes(6);
});

test("matches of the same text at different places are different arguments", () => {
  const placeOf = memoize(({ index }) => index);
  expect(Array.from("ab ab".matchAll(/ab/g), (match) => placeOf(match))).toEqual([0, 3]);
});

test("a benchmark's next call empties every memo, each time", () => {
  const runner = { benchmarkCalls: 0 };
  connectRunner(runner);
  onTestFinished(() => connectRunner(undefined));
  const compute = vi.fn((n) => n);
  const memos = [memoize(compute), memoize(compute)];
  for (let round = 1; round <= 3; round++) {
    for (const memo of [...memos, ...memos]) expect(memo(7)).toBe(7);
    expect(compute).toHaveBeenCalledTimes(2 * round);
    runner.benchmarkCalls++;
  }
});

test("a method that reads `this` is told what to do, and that works", () => {
  const method = memoize(function (n) {
    return this.factor * n;
  });
  expect(() => ({ factor: 2, method }).method(3)).toThrow("give each object a memoised arrow function");

  class Scale {
    times = memoize((n) => this.factor * n);
    constructor(factor) {
      this.factor = factor;
    }
  }
  expect([new Scale(2).times(3), new Scale(5).times(3)]).toEqual([6, 15]);
});
