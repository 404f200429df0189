import { conformance, parseText, testContext } from "@switchback/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choicesFrom, type Maze } from "./maze.ts";
import { hasSwap, solveWith, strewnMazes, variants } from "./mazes.fixture.ts";
import puzzle from "./puzzle.ts";
import { isSolvable } from "./regions.ts";

conformance(import.meta.url, { fuzz: true });

const fourPlayers = parseText(puzzle, "SSSS.\n..#..\n....#\n.#...\n.GGGG");

describe("the published four-player search", () => {
  test.each([
    ["ordered", 76_519, 28_663],
    ["sorted", 7_290, 3_728],
  ])("%s counts %i states", (name, states, expanded) => {
    const { plan, stats } = solveWith(name, fourPlayers);
    expect(stats).toMatchObject({ states, expanded });
    expect(plan.map((lineup) => lineup.join(" "))).toEqual([
      "0,0 1,0 2,0 3,0",
      "0,1 1,1 3,0 3,1",
      "0,2 1,2 3,1 3,2",
      "0,3 2,2 3,2 3,3",
      "0,4 2,3 3,3 4,3",
      "1,4 2,4 3,4 4,4",
    ]);
  });
});

test("every rung agrees with `ordered`, also where starts are on goals", () => {
  fc.assert(
    fc.property(strewnMazes(4, 3), (maze) => {
      const { steps } = solveWith("ordered", maze);
      for (const { name } of variants.slice(1)) expect(solveWith(name, maze).steps, name).toBe(steps);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the flow's plans have no swaps", () => {
  expect(
    hasSwap([
      [
        [0, 0],
        [1, 0],
      ],
      [
        [1, 0],
        [0, 0],
      ],
    ]),
  ).toBe(true);
  fc.assert(
    fc.property(strewnMazes(6, 20), (maze) => !hasSwap(solveWith("flow", maze).plan)),
    { seed: 2 },
  );
});

test("the regions tell whether any sequence of single moves covers the goals", () => {
  const canCover = ({ grid, starts, goals }: Maze) => {
    const seen = new Map([[starts.toSorted().join(), starts]]);
    for (const lineup of seen.values()) {
      for (const [player, cell] of lineup.entries()) {
        for (const next of choicesFrom(grid, cell).filter((choice) => !lineup.includes(choice))) {
          seen.set(lineup.with(player, next).sort().join(), lineup.with(player, next));
        }
      }
    }
    return seen.has(goals.toSorted().join());
  };
  const mazes = fc.sample(strewnMazes(4, 3), { seed: 3, numRuns: 300 });
  expect(mazes.map(isSolvable)).toEqual(mazes.map(canCover));
  expect(new Set(mazes.map(isSolvable))).toEqual(new Set([true, false]));
});

describe("a rung that cannot finish", () => {
  const crowd = parseText(puzzle, `${"S".repeat(9)}${".".repeat(400)}${"G".repeat(9)}`);

  test.each(variants.slice(0, -2).map(({ name }) => name))("%s declines", (name) => {
    expect(() => solveWith(name, crowd)).toThrow(expect.objectContaining({ code: "DECLINED" }));
  });

  test("declines once it has tried too much", () => {
    const open = parseText(puzzle, ["SSSSSS", ...Array(12).fill("......"), "GGGGGG"].join("\n"));
    expect(() => solveWith("bits", open)).toThrow(expect.objectContaining({ code: "DECLINED" }));
  });

  test.each(variants.map(({ name }) => name))("%s keeps to the memory limit", (name) => {
    const tight = testContext({ memoryLimit: 2000 });
    expect(() => solveWith(name, fourPlayers, tight)).toThrow(expect.objectContaining({ code: "MEMORY_LIMIT" }));
  });
});
