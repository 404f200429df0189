// The puzzle as stated. A state says where each player is, and breadth-first search tries every joint move, nearest
// first, so the first line-up that covers the goals is reached in the fewest steps.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";
import { SearchLimits } from "./search-limits.ts";
import { Tuples } from "./tuples.ts";

export function ordered(maze: Maze, context: Context): Route {
  const limits = new SearchLimits(maze, context);
  const tuples = new Tuples(maze, limits);
  const search = breadthFirst({
    start: tuples.start,
    moves: tuples.moves,
    progress: limits.progress,
  });
  return tuples.routeOf(search.find(tuples.coversGoals));
}
