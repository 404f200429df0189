// If order does not matter, do not store it. A state is the set of occupied cells, one bit each: there is nothing to
// sort, and a collision is a bit that is already set. The states are those of `sorted`, but each costs less.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { Occupancies } from "./occupancies.ts";
import { SearchLimits } from "./search-limits.ts";

export function bits(maze: Maze, context: Context): Schedule {
  const limits = new SearchLimits(maze, context);
  const occupancies = new Occupancies(maze, limits);
  const search = breadthFirst({
    start: occupancies.start,
    moves: occupancies.moves,
    key: (occupied) => occupied.key(),
    copy: (occupied) => occupied.clone(),
    progress: limits.progress,
  });
  return occupancies.scheduleOf(search.find((occupied) => occupied.equals(occupancies.goal)));
}
