// One line more. Players are alike, so line-ups that fill the same cells have the same future, and only the first one
// met needs expanding. The key only decides what counts as seen: the path still holds each player's real moves.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { Effort } from "../effort.ts";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";
import { Tuples } from "../tuples.ts";

export function sorted(maze: Maze, context: Context): Route {
  const effort = new Effort(maze, context);
  const tuples = new Tuples(maze, effort);
  const search = breadthFirst({
    start: tuples.start,
    moves: tuples.moves,
    key: tuples.sorted,
    progress: effort.progress,
  });
  return tuples.routeOf(search.find(tuples.coversGoals));
}
