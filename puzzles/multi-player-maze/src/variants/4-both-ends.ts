// As a set, the goal is a single state, and every step can be taken back. So search from the goal as well, with the
// same moves, and stop where the two searches meet. Each goes about half as deep.

import type { Context } from "@switchback/puzzle";
import { bidirectionalBreadthFirst } from "@switchback/search";
import { Crowds } from "../crowds.ts";
import { Effort } from "../effort.ts";
import type { Maze } from "../maze.ts";
import type { Route } from "../plan.ts";

export function bothEnds(maze: Maze, context: Context): Route {
  const effort = new Effort(maze, context);
  const crowds = new Crowds(maze, effort);
  const search = bidirectionalBreadthFirst({
    start: crowds.start,
    goal: crowds.goal,
    moves: crowds.moves,
    movesBack: crowds.moves,
    key: (crowd) => crowd.key(),
    copy: (crowd) => crowd.clone(),
    progress: effort.progress,
  });
  return crowds.routeOf(search.find());
}
