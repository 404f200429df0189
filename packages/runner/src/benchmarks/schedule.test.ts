// The schedule and the statistics, on a simulated machine with a clock of its own.
import { describe, expect, test } from "vitest";
import { ratioCell } from "./formats/cells.ts";
import { rankedRows } from "./rank.ts";
import { simulateTables } from "./simulated-machine.fixture.ts";

async function simulate(seed, contenders, options) {
  const { machine, sweep } = await simulateTables(seed, [contenders], options);
  const rows = rankedRows(sweep[0], true);
  return { ...machine, rows, figures: rows.map(({ measurement }) => measurement) };
}

async function countOf(runs, contenders, isCounted, options) {
  let count = 0;
  for (let seed = 1; seed <= runs; seed++) if (isCounted(await simulate(seed, contenders, options))) count++;
  return count;
}

describe.each([1, 20])("with calls of %d ms", (ms) => {
  test("5% is called rightly within 20 s, and the interval holds it", async () => {
    const isRight = ({ figures: [slow, quick], now }) => quick.rank === 1 && slow.rank === 2 && now < 20_000;
    const holds = ({ figures: [slow] }) => slow.ratioLow <= 1.05 && slow.ratioHigh >= 1.05;
    expect(await countOf(40, [ms * 1.05, ms], isRight)).toBeGreaterThanOrEqual(36);
    expect(await countOf(40, [ms * 1.05, ms], holds)).toBeGreaterThanOrEqual(36);
  });

  test("twins are seldom told apart", async () => {
    expect(await countOf(60, [ms, ms], ({ figures }) => figures.some(({ rank }) => rank > 1))).toBeLessThanOrEqual(3);
  });
});

test("twins are the same on a steady machine, and on a wild one it could not tell", async () => {
  const cellsOf = async (options) => (await simulate(1, [5, 5], options)).figures.map(ratioCell).sort();
  expect(await cellsOf({ processNoise: 0.002 })).toEqual(["fastest", "the same, within 2%"]);
  expect((await cellsOf({ processNoise: 0.2 }))[0]).toMatch(/^could not tell \(0\.\d+–1\.\d+\)$/);
});

test("a settled order ends the run, and a larger budget goes to an open one", async () => {
  expect((await simulate(1, [10, 1], { budgetMs: 500_000 })).now).toBeLessThan(10_000);
  const open = (budgetMs) => simulate(1, [200, 10, 10], { budgetMs, processNoise: 0.2 });
  const [brief, long] = [await open(20_000), await open(200_000)];
  expect([brief.now < 21_000, long.now > 150_000, long.now < 201_000]).toEqual([true, true, true]);
  expect(long.figures[0].rounds).toBeLessThan(8);
  expect(long.figures[1].rounds).toBeGreaterThan(5 * brief.figures[1].rounds);
});

test("a tenfold gap is always clear, however few the rounds", async () => {
  const isClear = ({ figures }) => figures[0].rank === 2;
  for (const budgetMs of [100, 2000, 5000])
    expect(await countOf(20, [10, 1], isClear, { budgetMs, processNoise: 0.15 })).toBe(20);
});

test("a default that is slow to compile is still seen to win", async () => {
  const { figures } = await simulate(1, [2, { ms: 1, compileMs: 900 }]);
  expect(figures.map(({ rank }) => rank)).toEqual([2, 1]);
  expect(figures[0].ratio).toBeCloseTo(2, 0);
});

test("contenders of gigabytes never hold more than the limit together, and are still ranked", async () => {
  const { figures, peakMib } = await simulate(
    1,
    [2400, 1500, 1200].map((ms) => ({ ms, mib: 1500 })),
  );
  const quick = await simulate(
    1,
    [90, 30, 10].map((ms) => ({ ms, mib: 1500 })),
  );
  expect([peakMib, quick.peakMib]).toEqual([1500, 1500]);
  for (const each of [figures, quick.figures]) expect(each.map(({ rank }) => rank)).toEqual([3, 2, 1]);
});

test("calls of many seconds are measured within the budget, and an endless one is cut off", async () => {
  const { rows, figures, now } = await simulate(1, [Infinity, 9000, 4000]);
  expect(rows[0].error.kind).toBe("time");
  expect(figures.slice(1)).toMatchObject([{ rank: 2 }, { rank: 1 }]);
  expect(now).toBeLessThan(51_000);
});

test("rivals on either side of the limit for repeating are both warmed", async () => {
  const { figures } = await simulate(2, [1200, 1000], { budgetMs: 60_000, processNoise: 0, callNoise: 0 });
  for (const { samples, rounds } of figures) expect(samples).toBeGreaterThan(rounds);
});

test("rows have one rank exactly when the interval holds 1, and times agree with ratios", async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const { figures } = await simulate(seed, [1.02, 3, 1, 1.04, 3.01], { budgetMs: 15_000 });
    const leastMs = Math.min(...figures.map(({ medianMs }) => medianMs));
    for (const { rank, ratio, ratioLow, medianMs } of figures) {
      expect(rank === 1).toBe(ratioLow <= 1);
      expect(medianMs / leastMs).toBeCloseTo(ratio, 1);
    }
  }
});

test("each row is held against its earlier self", async () => {
  const pairs = [
    [1.1, 1],
    [5, 5.5],
    [20, 20],
    [Infinity, 1],
  ];
  const { rows } = await simulate(1, [...pairs.map(([ms, then]) => ({ ms, earlier: { ms: then } })), 50], {
    budgetMs: 200_000,
  });
  expect(rows.map(({ change }) => change.verdict)).toEqual([
    "slower",
    "faster",
    "no clear difference",
    "slower",
    "not comparable",
  ]);
});

test("one busy round of short calls gives no verdict, but a quiet round, long calls or more rounds do", async () => {
  const verdictOf = async (now, earlier, budgetMs = 100) =>
    (await simulate(1, [{ ...now, earlier }], { budgetMs })).rows[0].change.verdict;
  const busy = { waiting: 0.5 };
  expect(await verdictOf({ ms: 1, ...busy }, { ms: 10 })).toBe("no clear difference");
  expect(await verdictOf({ ms: 10 }, { ms: 1, ...busy })).toBe("no clear difference");
  expect(await verdictOf({ ms: 1 }, { ms: 10 })).toBe("faster");
  expect(await verdictOf({ ms: 110, ...busy }, { ms: 1 })).toBe("slower");
  expect(await verdictOf({ ms: 1, ...busy }, { ms: 10, ...busy }, 5000)).toBe("faster");
});

test("a time too short for the clock gives no NaN or Infinity", async () => {
  const { figures } = await simulate(1, [0, 0, 1]);
  expect(figures.map(ratioCell).join()).not.toMatch(/NaN|Infinity/);
});
