// Exponents, crossings and the growth chart, from a simulated machine whose speed drifts by a factor of two.
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { withGrowth } from "../commands/bench/sweep-tables.ts";
import { reportChart } from "./formats/chart.ts";
import { reportText } from "./formats/terminal.ts";
import { rankedRows } from "./rank.ts";
import { thisMachine } from "./report.ts";
import { simulateTables } from "./simulated-machine.fixture.ts";

/** `laws` gives each variant's true time in milliseconds at a size. */
async function grow(seed, sizes, laws, options) {
  const ladders = sizes.map((size) => Object.entries(laws).map(([name, law]) => ({ name, ms: law(size) })));
  const { machine, sweep } = await simulateTables(seed, ladders, options);
  const pointAt = (size) => ({ sweep: "", name: "input", axis: "size", size });
  const ranked = sizes.map((size, step) => ({ point: pointAt(size), rows: rankedRows(sweep[step]) }));
  const tables = withGrowth(sweep, ranked);
  const report = { title: "T", machine: thisMachine(), tables };
  const growth = Object.fromEntries(tables[0].rows.map((row) => [row.variant, row.growth]));
  return { elapsedMs: machine.now, sweep, tables, growth, report };
}

const SIZES = [25, 50, 100, 200, 400];
const POWERS = { linear: (n) => n / 50, quadratic: (n) => n ** 2 / 14_300, cubic: (n) => n ** 3 / 1e6 };

test("exponents are read within 0.1, their intervals hold the truth, and crossings are placed rightly", async () => {
  let held = 0;
  for (const seed of range(20)) {
    const { growth, tables, elapsedMs } = await grow(seed, SIZES, POWERS);
    for (const [index, { exponent, exponentLow, exponentHigh, bend }] of Object.values(growth).entries()) {
      expect(Math.abs(exponent - (index + 1))).toBeLessThan(0.1);
      expect(exponentHigh - exponentLow).toBeLessThan(0.3);
      expect(bend).toBeUndefined();
      if (exponentLow <= index + 1 && index + 1 <= exponentHigh) held++;
    }
    expect(tables.flatMap(({ crossings }) => crossings)).toEqual([
      { from: 50, to: 100, fasterBefore: "cubic", fasterAfter: "quadratic" },
      { from: 100, to: 200, fasterBefore: "cubic", fasterAfter: "linear" },
      { from: 200, to: 400, fasterBefore: "quadratic", fasterAfter: "linear" },
    ]);
    const linearMs = tables.map(({ rows }) => rows[0].measurement.medianMs);
    expect(Math.abs(Math.log(linearMs[4] / linearMs[0] / 16))).toBeLessThan(0.15);
    expect(elapsedMs).toBeLessThan(51_000);
  }
  expect(held).toBeGreaterThanOrEqual(55);
});

test("exponential growth and a plateau are no power, but a fixed cost or a logarithm leaves a power", async () => {
  const laws = {
    exponential: (n) => 2 ** (n / 30) / 100,
    plateau: (n) => Math.min(n, 200) / 50,
    explosive: (n) => (n > 100 ? 1e9 : n / 50),
    fixedCost: (n) => 1 + n ** 2 / 40_000,
    sorting: (n) => (n * Math.log(n)) / 500,
  };
  for (const seed of range(5)) {
    const { growth, report } = await grow(seed, SIZES, laws);
    expect(Object.keys(laws).filter((name) => growth[name].bend)).toEqual(["exponential", "plateau", "explosive"]);
    expect(reportText(report)).toMatch(/explosive follows no power: at size 100 its slope rises from \S+ to at least/);
  }
});

test("a steep line through two sizes is not passed off as a power", async () => {
  const { report } = await grow(1, [5, 10], { doubling: (n) => 2 ** n / 50, linear: (n) => n / 10 });
  expect(reportText(report)).toMatch(/^doubling may be exponential/m);
});

test("twins never cross", async () => {
  for (const seed of range(5)) {
    const { tables } = await grow(seed, SIZES, { one: POWERS.linear, other: POWERS.linear });
    expect(tables.flatMap(({ crossings }) => crossings)).toEqual([]);
  }
});

test("a variant that runs out of time is not started at larger sizes, and the budget holds", async () => {
  const { sweep, elapsedMs } = await grow(
    1,
    SIZES,
    { slow: (n) => (n > 25 ? 1e9 : 1), ...POWERS },
    { budgetMs: 15_000 },
  );
  expect(sweep.map(([slow]) => slow.cutOffMs !== undefined)).toEqual([true, true, false, false, false]);
  expect(elapsedMs).toBeLessThan(15_500);

  const crowded = await grow(1, range(1, 41), POWERS, { budgetMs: 3000 });
  expect(crowded.tables[39].rows[0].error.message).toContain("the budget was spent");
  expect(crowded.elapsedMs).toBeLessThan(3300);
  expect(reportText(crowded.report)).not.toMatch(/.{130}/);
});

test("the labels of fifteen lines that end together do not overlap, and no panel is empty", async () => {
  const laws = Object.fromEntries(range(15).map((index) => [`<${index}>`, POWERS.linear]));
  const { report, tables } = await grow(1, [10, 100], laws);
  expect(tables[1].rows.every(({ measurement }) => measurement)).toBe(true);
  const chart = reportChart(report);
  const heights = [...chart.matchAll(/y="(\d+)" class="label[^>]*>&lt;/g)].map(([, y]) => Number(y));
  heights.sort((one, other) => one - other);
  expect(heights).toHaveLength(15);
  expect(Math.min(...heights.slice(1).map((y, index) => y - heights[index]))).toBeGreaterThanOrEqual(14);

  const ladder = { ...report, tables: [{ name: "input", rows: tables[0].rows }] };
  expect(chart + reportChart(ladder)).not.toMatch(/States|NaN/);
  tables[0].rows[0].measurement.stats = { states: 5 };
  for (const each of [report, ladder]) expect(reportChart(each)).toContain("States considered");
});
