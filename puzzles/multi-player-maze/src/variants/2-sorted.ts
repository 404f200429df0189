// One line more. Players are alike, so line-ups that fill the same cells have the same future, and only the first one
// met needs expanding. The key only decides what counts as seen: the path still holds each player's real moves.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";
import { SearchLimits } from "./search-limits.ts";
import { Tuples } from "./tuples.ts";

export function sorted(maze: Maze, context: Context): Route {
  const limits = new SearchLimits(maze, context);
  const tuples = new Tuples(maze, limits);
  const search = breadthFirst({
    start: tuples.start,
    moves: tuples.moves,
    key: tuples.sorted,
    progress: limits.progress,
  });
  return tuples.routeOf(search.find(tuples.coversGoals));
}
