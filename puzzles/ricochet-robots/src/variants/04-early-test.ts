// Tests a position as it joins the queue, not as it leaves. The order is the same, but the whole layer that stands
// ahead of the solution in the queue is never expanded, and that layer is the largest.

import type { Game } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { goalRobotFirst } from "./03-goal-robot-first.ts";
import type { Space } from "./space.ts";

export function earlyTest(game: Game): Space<Lineup> {
  return { ...goalRobotFirst(game), testOn: "generation" };
}
