// Takes positions from a queue, nearest first, and remembers them all. Moves by different robots can mostly be made in
// any order, so there are far fewer positions than paths.

import { breadthFirst } from "@switchback/search";
import type { Game } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { dfs } from "./01-dfs.ts";
import type { Space } from "./space.ts";

export function bfs(game: Game): Space<Lineup> {
  return { ...dfs(game), search: breadthFirst, testOn: "expansion" };
}
