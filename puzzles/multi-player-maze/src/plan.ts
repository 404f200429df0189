import type { Cell, Point } from "@switchback/grid";
import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import { explainLargePlan } from "./explain.ts";
import { type Lineup, type Maze, type Plan, pointOf } from "./maze.ts";
import { isSolvable } from "./regions.ts";

/** What a rung finds. The line-ups are asked for later, if at all. */
export interface Schedule {
  steps: number;
  lineups: () => Iterable<Lineup>;
}

/** Each entry of a plan is a reference to a point, and the points are shared. */
const BYTES_PER_ENTRY = 8;

/** Makes a variant of a rung, which then never meets a maze that has no solution. */
export function solver(
  rung: (maze: Maze, context: Context) => Schedule | undefined,
): (maze: Maze, context: Context) => Outcome<Plan> {
  return (maze, context) => {
    if (!isSolvable(maze)) return undefined;
    const schedule = rung(maze, context);
    if (schedule === undefined)
      throw new Error("the search found no plan, but every region has as many starts as goals");
    return {
      answer: schedule.steps,
      solution: () => planOf(maze, schedule, context.memoryLimit),
      explanation: explainLargePlan(maze, schedule.steps),
    };
  };
}

function planOf({ grid, starts }: Maze, { steps, lineups }: Schedule, memoryLimit: number): Plan {
  if (starts.length * (steps + 1) * BYTES_PER_ENTRY > memoryLimit) {
    throw new LimitError("memory", `the answer is ${steps}, but its plan for ${starts.length} players is too large`);
  }
  const points: (Point | undefined)[] = new Array(grid.size);
  const sharedPoint = (cell: Cell): Point => (points[cell] ??= pointOf(grid, cell));
  return Array.from(lineups(), (lineup) => lineup.map(sharedPoint));
}

/**
 * Follows a flow, in which whoever is on `cell` at `time` goes to `next(cell, time)`. Two players who would swap cells
 * both wait instead. That fills the same cells, and each then carries on along the other's way.
 */
export function* followFlow(starts: Lineup, steps: number, next: (cell: Cell, time: number) => Cell): Iterable<Lineup> {
  let lineup = starts;
  yield lineup;
  for (let time = 0; time < steps; time++) {
    lineup = lineup.map((cell) => {
      const target = next(cell, time);
      return target === cell || next(target, time) === cell ? cell : target;
    });
    yield lineup;
  }
}
