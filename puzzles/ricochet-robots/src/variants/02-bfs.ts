// Takes positions from a queue, nearest first, and remembers them all. Moves by different robots can mostly be made in
// any order, so there are far fewer positions than paths.

import type { Game } from "../game.ts";
import { byTheRules, type Lineup } from "../lineup.ts";
import type { Plan } from "../plan.ts";

export function bfs(game: Game): Plan<Lineup> {
  return { ...byTheRules(game), testOn: "expansion" };
}
