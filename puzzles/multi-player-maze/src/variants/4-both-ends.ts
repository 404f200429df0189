// As a set, the goal is a single state, and every step can be taken back. So search from the goal as well, with the
// same moves, and stop where the two searches meet. Each goes about half as deep.

import type { Context } from "@switchback/puzzle";
import { bidirectionalBreadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { Occupancies } from "./occupancies.ts";

export function bothEnds(maze: Maze, context: Context): Schedule | undefined {
  const occupancies = new Occupancies(maze, context);
  const { space, goal, moves } = occupancies;
  const search = bidirectionalBreadthFirst({ ...space, goal, movesBack: moves });
  return occupancies.scheduleOf(search.find());
}
