import { testContext } from "@switchback/testing";
import { beforeEach, expect, test, vi } from "vitest";
import { explain } from "../../explain.ts";
import { parseGame } from "../../formats/parse.ts";
import { parallel } from "../../variants/15-parallel.ts";
import { tuned } from "../solver.ts";

const limits = vi.hoisted(() => ({ MAX_LISTED: 0, MAX_COUNTED: 0 }));
vi.mock("../../rules/limits.ts", async (original) => Object.assign(limits, await original()));
beforeEach(() => void Object.assign(limits, { MAX_LISTED: 100, MAX_COUNTED: 1000 }));

const open = (size, robots, at) =>
  parseGame(
    JSON.stringify({
      width: size,
      height: size,
      walls: Array(size * size).fill(0),
      robots,
      goal: { at, robot: "red" },
    }),
  );

/** The counts are those of a plain breadth-first search. */
const OPEN_BOARD = open(5, { red: [0, 0], green: [4, 0], blue: [0, 4], yellow: [4, 4] }, [2, 2]);

function listAll(game) {
  const context = testContext();
  const solution = tuned(parallel)({ ...game, listsAll: true }, context).solution();
  return { counters: context.counters, listed: solution.all.listed, text: explain(game, solution) };
}

test("every distinct solution is listed once", () => {
  expect(listAll(open(2, { red: [0, 0] }, [1, 1])).text.split("\n")).toEqual([
    "2 distinct solutions, or 2 sequences if the order of the moves counts.",
    "",
    "Solution 1",
    "1. red    right to column 2, row 1",
    "2. red    down  to column 2, row 2",
    "",
    "Solution 2",
    "1. red    down  to column 1, row 2",
    "2. red    right to column 2, row 2",
  ]);
});

test("a long list is cut and says so, and is still counted", () => {
  limits.MAX_LISTED = 3;
  const { counters, listed, text } = listAll(OPEN_BOARD);
  expect(counters).toMatchObject({ sequences: 208, distinct: 16 });
  expect(listed).toHaveLength(3);
  expect(text).toMatch(/^16 distinct solutions.*The list is cut after the first 3\.$/s);
});

test("too many to tell apart give a lower bound, under a name of its own", () => {
  Object.assign(limits, { MAX_LISTED: 3, MAX_COUNTED: 10 });
  const { counters, text } = listAll(OPEN_BOARD);
  expect(counters.sequences).toBe(208);
  expect(counters.distinct).toBeUndefined();
  expect(counters.distinctAtLeast).toBeGreaterThanOrEqual(3);
  expect(counters.distinctAtLeast).toBeLessThanOrEqual(16);
  expect(text).toMatch(/^At least \d+ distinct solutions.*The list is cut/s);
});
