// If order does not matter, do not store it. A state is the set of occupied cells, one bit each: there is nothing to
// sort, and a collision is a bit that is already set. The states are those of `sorted`, but each costs less.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { Occupancies } from "./occupancies.ts";

export function bits(maze: Maze, context: Context): Schedule | undefined {
  const occupancies = new Occupancies(maze, context);
  const search = breadthFirst(occupancies.space);
  return occupancies.scheduleOf(search.find((occupied) => occupied.equals(occupancies.goal)));
}
