// One line more. Players are alike, so line-ups that fill the same cells have the same future, and only the first one
// met needs expanding. The key only decides what counts as seen: the path still holds each player's real moves.

import type { Context } from "@switchback/puzzle";
import type { Maze } from "../maze.ts";
import type { Schedule } from "../plan.ts";
import { ordered } from "./1-ordered.ts";

export function sorted(maze: Maze, context: Context): Schedule | undefined {
  return ordered(maze, context, (players) => players.toSorted((a, b) => a - b));
}
