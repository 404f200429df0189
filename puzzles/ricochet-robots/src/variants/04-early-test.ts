// Tests a position as it joins the queue, not as it leaves. The order is the same, but the whole layer that stands
// ahead of the solution in the queue is never expanded, and that layer is the largest.

import type { Game } from "../game.ts";
import type { Lineup } from "../lineup.ts";
import type { Plan } from "../plan.ts";
import { goalRobotFirst } from "./03-goal-robot-first.ts";

export function earlyTest(game: Game): Plan<Lineup> {
  return { ...goalRobotFirst(game), testOn: "generation" };
}
