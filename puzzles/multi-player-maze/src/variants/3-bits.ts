// If order does not matter, do not store it. A state is the set of occupied cells, one bit each: there is nothing to
// sort, and a collision is a bit that is already set. The states are those of `sorted`, but each costs less.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { Crowds } from "../crowds.ts";
import { Effort } from "../effort.ts";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";

export function bits(maze: Maze, context: Context): Route {
  const effort = new Effort(maze, context);
  const crowds = new Crowds(maze, effort);
  const search = breadthFirst({
    start: crowds.start,
    moves: crowds.moves,
    key: (crowd) => crowd.key(),
    copy: (crowd) => crowd.clone(),
    progress: effort.progress,
  });
  return crowds.routeOf(search.find((crowd) => crowd.equals(crowds.goal)));
}
