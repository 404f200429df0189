// Takes positions from a queue, nearest first, and remembers them all. Moves by different robots can mostly be made in
// any order, so there are far fewer positions than paths.

import type { Game } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { byTheRules } from "./by-the-rules.ts";
import type { Space } from "./space.ts";

export function bfs(game: Game): Space<Lineup> {
  return { ...byTheRules(game), testOn: "expansion" };
}
