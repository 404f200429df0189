// The puzzle as stated. A state says where each player is, and breadth-first search tries every joint move, nearest
// first, so the first line-up that covers the goals is reached in the fewest steps.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { coversGoals, lineups, scheduleOf } from "./lineups.ts";
import { SearchLimits } from "./search-limits.ts";

export function ordered(maze: Maze, context: Context): Schedule {
  const search = breadthFirst(lineups(maze, new SearchLimits(maze, context)));
  return scheduleOf(search.find((players) => coversGoals(maze, players)));
}
