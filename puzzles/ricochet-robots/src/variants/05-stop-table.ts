// Walls never move, so where they stop each slide is worked out once. Only the robots in the way are left to check.

import { type Board, type Cell, type Game, type Side, stride } from "../game.ts";
import { type Lineup, movesBy } from "../lineup.ts";
import type { Plan } from "../plan.ts";
import { wallStops } from "../stops.ts";
import { earlyTest } from "./04-early-test.ts";

export function stopTable(game: Game): Plan<Lineup> {
  const stops = wallStops(game.board);
  const moves = movesBy(game, (lineup, from, side) => {
    let end = stops[4 * from + side];
    for (const { cell } of lineup) end = cutShort(game.board, from, side, end, cell);
    return end;
  });
  return { ...earlyTest(game), moves };
}

/** Where a slide from `from` to `end` stops, given a robot at `other`. */
export function cutShort(board: Board, from: Cell, side: Side, end: Cell, other: Cell): Cell {
  const step = stride(board, side);
  const steps = (other - from) / step;
  return Number.isInteger(steps) && steps > 0 && steps <= (end - from) / step ? other - step : end;
}
