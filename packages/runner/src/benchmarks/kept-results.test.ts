import { expect, test } from "vitest";
import { keepsResults } from "./kept-results.ts";

/** A contender whose work is native, so that only the trials can tell. They repeat once they run out. */
function contender({ firstMs, warmMs, trials }) {
  let trial = 0;
  const run = async (kind) => {
    if (kind === "countBlocks") return { value: { counts: [1, 1, 1], mayKeepResults: true } };
    const [firstMs, secondMs] = trials[trial++ % trials.length];
    return { value: { firstMs, secondMs } };
  };
  return {
    rounds: [{ first: { ms: firstMs }, turns: [{ ms: warmMs }] }],
    probe: () => ({ run, close: async () => {} }),
  };
}

test("a cache is noticed although the machine slowed down after the first call", async () => {
  expect(await keepsResults(contender({ firstMs: 19, warmMs: 18, trials: [[36, 18]] }))).toBe(true);
});

test("a cache is noticed although the machine sped up before the trials", async () => {
  expect(await keepsResults(contender({ firstMs: 30, warmMs: 20, trials: [[14, 10]] }))).toBe(true);
});

test("a cache is noticed although the machine slowed down in the middle of a trial", async () => {
  const trials = [[15, 15], ...Array(9).fill([30, 15])];
  expect(await keepsResults(contender({ firstMs: 30, warmMs: 15, trials }))).toBe(true);
});

test("noise that favours the second call in two trials of three is no cache", async () => {
  const trials = [
    [30, 15],
    [30, 15],
    [15, 30],
  ];
  expect(await keepsResults(contender({ firstMs: 30, warmMs: 15, trials }))).toBe(false);
});
