// As a set, the goal is a single state, and every step can be taken back. So search from the goal as well, with the
// same moves, and stop where the two searches meet. Each goes about half as deep.

import type { Context } from "@switchback/puzzle";
import { bidirectionalBreadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { Occupancies } from "./occupancies.ts";
import { SearchLimits } from "./search-limits.ts";

export function bothEnds(maze: Maze, context: Context): Schedule {
  const limits = new SearchLimits(maze, context);
  const occupancies = new Occupancies(maze, limits);
  const search = bidirectionalBreadthFirst({
    start: occupancies.start,
    goal: occupancies.goal,
    moves: occupancies.moves,
    movesBack: occupancies.moves,
    key: (occupied) => occupied.key(),
    copy: (occupied) => occupied.clone(),
    progress: limits.progress,
  });
  return occupancies.scheduleOf(search.find());
}
