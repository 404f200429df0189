// Tries every sequence of moves that repeats no position. Left to itself such a search dives down one endless path, so
// it is bounded: to one move, then two, and so on. The first solution found is therefore a shortest one.

import { iterativeDeepening } from "@switchback/search";
import type { Move } from "../rules/game.ts";
import { MAX_DFS_STATES } from "../rules/limits.ts";
import type { Lineup } from "../rules/moves.ts";
import type { Solver } from "../rules/solution.ts";
import { byTheRules } from "./by-the-rules.ts";
import { outcomeOf, reportTo } from "./space.ts";

export const depthFirstSearch: Solver = (game, context) => {
  const space = byTheRules(game);
  const search = iterativeDeepening<Lineup, Move>({ ...space, limit: MAX_DFS_STATES, progress: reportTo(context) });
  return outcomeOf(search.find(space.isSolved));
};
