import { Grid } from "@switchback/grid";
import { MemoryBudget, seededRandom } from "@switchback/puzzle";
import { parseText, testContext } from "@switchback/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPlan } from "../check.ts";
import { type Maze, pointOf, walledIn } from "../maze.ts";
import { crowdedMazes, hasSwap, solveWith, strewnMazes } from "../mazes.fixture.ts";
import puzzle from "../puzzle.ts";
import { isSolvable } from "../regions.ts";
import { crossByTrain } from "../tuned/crowd/crossing.ts";
import { Lanes } from "../tuned/crowd/lanes.ts";
import { FreeGoals } from "../tuned/storage/free-goals.ts";

const drawn = (rows: string[]) => parseText(puzzle, rows.join("\n"));
const plenty = () => new MemoryBudget(2 ** 30, () => "too large");
const startsAreNoGoals = ({ starts, goals }: Maze) => !starts.some((start) => goals.includes(start));

/** Uses trains even where the rung would choose the timetable, and checks the plan. */
function stepsByTrain(maze: Maze) {
  const memory = plenty();
  const toStart = maze.grid.distances(new Set(maze.starts), { walls: "#" });
  const schedule = crossByTrain(maze, new FreeGoals(maze, memory), toStart, memory, testContext());
  const plan = [...schedule.lineups()].map((lineup) => lineup.map((cell) => pointOf(maze.grid, cell)));
  expect([checkPlan(maze, plan, schedule.steps), hasSwap(plan)]).toEqual([undefined, false]);
  return schedule.steps;
}

/** Over a hundred players who cross a narrow hall with pillars, so that their trains are longer than one word. */
function crossingCrowd(seed: number) {
  const random = seededRandom(seed);
  const drawing = new Grid(random.between(70, 90), random.between(6, 10));
  for (let cell = 0; cell < drawing.size; cell++) if (random.chance(0.12)) drawing.set(cell, "#");
  const grid = walledIn(drawing, "#");
  const floor = grid.findAll(".").sort((a, b) => grid.x(a) - grid.x(b));
  const players = random.between(100, 120);
  return { grid, starts: floor.slice(0, players), goals: floor.slice(-players) };
}

test.each([
  ["strewn", strewnMazes(7, 8)],
  ["crowded", crowdedMazes(8)],
])("trains agree with the plain flow on small %s mazes", (_, mazes) => {
  fc.assert(
    fc.property(mazes.filter(isSolvable).filter(startsAreNoGoals), (maze) => {
      expect(stepsByTrain(maze)).toBe(solveWith("flow", maze).steps);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test("trains agree with the timetable on crossing crowds", () => {
  const crowds = Array.from({ length: 7 }, (_, seed) => crossingCrowd(seed)).filter(isSolvable);
  expect(crowds.length).toBeGreaterThan(2);
  expect(crowds.map(stepsByTrain)).toEqual(crowds.map((maze) => solveWith("timetable", maze).steps));
});

test("lanes of 10 and 12 steps take 15 steps for 10 players, and 16 for 11", () => {
  const maze = drawn(["S.........G##", "#############", "S...........G"]);
  const lanes = new Lanes(maze.grid, new FreeGoals(maze, plenty()).toAnyGoal, plenty());
  expect([1, 10, 11].map((players) => lanes.lay(maze.starts, maze.goals, players))).toEqual([10, 15, 16]);
});

test("a crowd that crosses a hall rides trains, unless only a timetable fits in memory", () => {
  // The rows of wall take memory only in the trains' flow, which has a block for every cell.
  const row = `${"S".repeat(8)}${".".repeat(16)}${"G".repeat(8)}`;
  const hall = drawn([...Array(20).fill(row), ...Array(160).fill("#".repeat(32))]);
  const { steps, stats } = solveWith("trains", hall);
  expect(steps).toBe(24);
  const byTimetable = solveWith("timetable", hall).stats;
  expect(stats.states).toBeLessThan(byTimetable.states / 2);
  expect(solveWith("trains", hall, testContext({ memoryLimit: 1_600_000 })).stats).toEqual(byTimetable);
});

test("half of a crowd behind a door is left to the timetable, at the starts or at the goals", () => {
  const row = (wall: string) => `${"S".repeat(10)}.${wall}${".".repeat(30)}${"G".repeat(10)}`;
  const room = [...Array(7).fill(row("#")), row("."), `${"#".repeat(12)}${".".repeat(40)}`];
  const maze = drawn([...room, ...Array(8).fill(row("."))]);
  for (const either of [maze, { ...maze, starts: maze.goals, goals: maze.starts }]) {
    expect(solveWith("trains", either).stats).toEqual(solveWith("timetable", either).stats);
  }
});
