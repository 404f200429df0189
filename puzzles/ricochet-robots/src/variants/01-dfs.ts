// Tries every sequence of moves that repeats no position. Left to itself such a search dives down one endless path, so
// it is bounded: to one move, then two, and so on. The first solution found is therefore a shortest one.

import { iterativeDeepening } from "@switchback/search";
import type { Move } from "../game.ts";
import { byTheRules, type Lineup } from "../lineup.ts";
import { outcomeOf, reportTo, type Solver } from "../plan.ts";

/** Paths outnumber positions so vastly that it could run for years, even on a small board with no solution. */
const MOST_STATES = 50_000_000;

export const depthFirstSearch: Solver = (game, context) => {
  const plan = byTheRules(game);
  const search = iterativeDeepening<Lineup, Move>({ ...plan, limit: MOST_STATES, progress: reportTo(context) });
  return outcomeOf(search.find(plan.isSolved));
};
