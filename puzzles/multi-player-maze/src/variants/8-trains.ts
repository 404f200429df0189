// The same maximum flow again, for a crowd that all crosses the maze one way. The timetable sends such players across one
// at a time, and the last ones must search nearly the whole network for a gap. Here most of the flow is laid without a search.
//
//   1. The best lanes from the starts to the goals give a lower bound, which is the first deadline (crowd/lanes.ts).
//   2. A train of empty seats runs down each lane, and the players board by short augmenting paths (crowd/trains.ts).
//   3. Those who get off, and those who found no seat, search for the free goals (crowd/seating.ts). The flow is stored
//      as bits (crowd/places.ts), so a search expands 32 times of a cell at once (crowd/seat-search.ts).
//   4. If players are left over, the deadline moves on by as much as can be proved (crowd/crossing.ts).
//
// The trains are only a first flow, which augmenting paths are free to change, so they cannot change the answer.
// Lanes are of no use to scattered players, or to a queue at a door (crowd/doors.ts). Those mazes go to the timetable,
// and since both methods are exact, the choice decides only the speed.
//
// Glossary
//   lane    a path from a start to a goal that shares no cell with another lane
//   train   a lane at every time of departure
//   place   a cell at a time
//   delay   a place's time, counted so that it stays the same on a walk straight to the nearest goal
//   block   32 delays of one cell
//   source  the place where a player's unfinished plan ends
//   seat    the place where a plan that has no player yet begins
//   sweep   one search from each source

import { type Context, MemoryBudget } from "@switchback/puzzle";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { blocksAllowed, crossByTrain, rangeOfWalks } from "../tuned/crowd/crossing.ts";
import { hasLongQueue } from "../tuned/crowd/doors.ts";
import { FreeGoals } from "../tuned/storage/free-goals.ts";
import { fillTimetable } from "./7-timetable.ts";

const SMALLEST_CROWD = 100;
/** A crowd gets in its own way when it could fill this many rows of a square maze of the same area. */
const FEWEST_ROWS = 2;

export function trains(maze: Maze, context: Context): Schedule {
  const memory = new MemoryBudget(context.memoryLimit, () => "the maze and its timetable do not fit in memory");
  const free = new FreeGoals(maze, memory);
  const schedule = memory.scoped(() => tryTrains(maze, free, memory, context));
  return schedule ?? fillTimetable(maze, free, memory, context);
}

function tryTrains(maze: Maze, free: FreeGoals, memory: MemoryBudget, context: Context): Schedule | undefined {
  const { grid, starts, goals } = maze;
  if (!isCrossingCrowd(maze, free.toAnyGoal) || blocksAllowed(maze, memory) === 0) return undefined;
  if (memory.scoped(() => hasLongQueue(grid, starts, free.toAnyGoal, memory))) return undefined;
  // A plan run backwards is a plan too, so a door in front of the goals holds up a crowd just as long.
  const toStart = new FreeGoals({ grid, starts: goals, goals: starts }, memory).toAnyGoal;
  if (memory.scoped(() => hasLongQueue(grid, goals, toStart, memory))) return undefined;
  const schedule = crossByTrain(maze, free, toStart, memory, context);
  if (schedule === undefined) free.reset(starts);
  return schedule;
}

/** Whether the players are many, and even the nearest to a goal has over half as far to go as the farthest. */
function isCrossingCrowd({ grid, starts }: Maze, toGoal: Int32Array): boolean {
  if (starts.length < Math.max(SMALLEST_CROWD, FEWEST_ROWS * Math.sqrt(grid.size))) return false;
  const { shortest, longest } = rangeOfWalks(starts, toGoal);
  return 2 * shortest > longest;
}
