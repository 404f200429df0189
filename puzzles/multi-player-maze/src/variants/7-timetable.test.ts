import { bipartiteMatching } from "@switchback/graph";
import { seededRandom } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { parseText, testContext } from "@switchback/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generateTown } from "../generate.ts";
import { choicesFrom, type Maze } from "../maze.ts";
import { crowdedMazes, hasSwap, solveWith, strewnMazes } from "../mazes.fixture.ts";
import puzzle from "../puzzle.ts";
import { isSolvable } from "../regions.ts";

const drawn = (rows: string[]) => parseText(puzzle, rows.join("\n"));

test.each([
  ["strewn", strewnMazes(9, 50), 300],
  ["crowded", crowdedMazes(10), 150],
  ["large crowded", crowdedMazes(22), 10],
])(
  "it agrees with the plain flow on %s mazes, and nobody swaps",
  (_, mazes, numRuns) => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const { steps, plan } = solveWith("timetable", maze);
        expect(steps).toBe(solveWith("flow", maze).steps);
        expect(hasSwap(plan)).toBe(false);
      }),
      { seed: 4, numRuns },
    );
  },
  30_000,
);

test("its bound is the least distance within which starts and goals can be paired", () => {
  const canPair = ({ grid, starts, goals }: Maze, limit: number) => {
    const pairs = starts.flatMap((start) => {
      const search = breadthFirst<number>({ start, moves: (cell, go) => choicesFrom(grid, cell).map((to) => go(to)) });
      return [...search.within({ max: limit })]
        .filter((cell) => goals.includes(cell))
        .map((goal) => [start, goal] as const);
    });
    return bipartiteMatching(pairs).size === starts.length;
  };
  fc.assert(
    fc.property(strewnMazes(14, 25).filter(isSolvable), (maze) => {
      const { bound } = solveWith("timetable", maze).stats;
      return canPair(maze, bound) && (bound === 0 || !canPair(maze, bound - 1));
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("a crowd behind one door takes two deadlines, and a short search each", () => {
  const rows = Array.from({ length: 30 }, (_, y) => `${"S".repeat(30)}..${y === 15 ? "." : "#"}..${"G".repeat(30)}`);
  const { steps, stats } = solveWith("timetable", drawn(rows));
  expect(steps).toBe(905);
  expect(stats.deadlines).toBe(2);
  expect(stats.states).toBeLessThan(900 * 300);
});

test("rows of starts and goals in turn take one short search each", () => {
  const { steps, stats } = solveWith("timetable", drawn(Array(100).fill("SG".repeat(100))));
  expect([steps, stats.states < 3 * 10_000]).toEqual([1, true]);
});

test("scattered players mostly keep to their trails, and search little else", () => {
  const { steps, stats } = solveWith("timetable", parseText(puzzle, generateTown(seededRandom(1), 96, 100)));
  expect(stats.states).toBeLessThan(2 * 100 * steps);
});

test("a long corridor needs no memory for each cell at each time", () => {
  const corridor = drawn([`SSS${".".repeat(20_000)}GGG`]);
  expect(solveWith("timetable", corridor, testContext({ memoryLimit: 16 * 2 ** 20 })).steps).toBe(20_003);
});

test("among many regions the slowest decides", () => {
  const rooms = Array.from({ length: 40 }, (_, gap) => [`SS${".".repeat(gap)}GG`.padEnd(43, "#"), "#".repeat(43)]);
  expect(solveWith("timetable", drawn(rooms.flat())).steps).toBe(41);
});

test("generated towns have a solution", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const town = parseText(puzzle, generateTown(seededRandom(seed), 3 * seed + 2, seed));
    expect(town.starts).toHaveLength(seed);
    expect(solveWith("timetable", town).steps).toBeGreaterThan(0);
  }
  expect(() => generateTown(seededRandom(1), 4, 9)).toThrow(/room for 8 players, not 9/);
});
