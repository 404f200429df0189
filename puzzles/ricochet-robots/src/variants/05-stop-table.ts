// Walls never move, so where they stop each slide is worked out once. Only the robots in the way are left to check.

import { Declined } from "@switchback/puzzle";
import { type Board, type Cell, type Game, type Side, stride } from "../rules/game.ts";
import type { Lineup } from "../rules/moves.ts";
import { wallStops } from "../rules/stops.ts";
import { movesBy } from "./01-dfs.ts";
import { earlyTest } from "./04-early-test.ts";
import type { Space } from "./space.ts";

export function stopTable(game: Game): Space<Lineup> {
  // Every rung up to `a-star` is built on this one, and so declines too.
  if (game.board.diagonals.size > 0) throw new Declined("its table of stops knows only straight slides");
  const stops = wallStops(game.board);
  const moves = movesBy(game, (lineup, { cell: from }, side) => {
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
