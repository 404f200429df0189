// One line more. Players are alike, so line-ups that fill the same cells have the same future, and only the first one
// met needs expanding. The key only decides what counts as seen: the path still holds each player's real moves.

import type { Context } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { coversGoals, lineups, scheduleOf } from "./lineups.ts";
import { SearchLimits } from "./search-limits.ts";

export function sorted(maze: Maze, context: Context): Schedule {
  const search = breadthFirst({
    ...lineups(maze, new SearchLimits(maze, context)),
    key: (players) => players.toSorted((a, b) => a - b),
  });
  return scheduleOf(search.find((players) => coversGoals(maze, players)));
}
