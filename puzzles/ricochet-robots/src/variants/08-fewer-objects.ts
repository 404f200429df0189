// Each move so far has made a piece, an array and a label, mostly for a position that proves to be known. Now a
// position is an array of numbers, a move is made in one scratch array that is copied only if it is new, and the
// labels are made once.

import { DIRECTIONS } from "@switchback/grid";
import { breadthFirst } from "@switchback/search";
import { type Cell, finisherCount, type Game, type Side } from "../rules/game.ts";
import { historyAfter, isRebound, mustTurn } from "../rules/history.ts";
import { wallStops } from "../rules/stops.ts";
import { cellOf, historyOf, type Token, tokenOf } from "../rules/token.ts";
import { cutShort } from "./05-stop-table.ts";
import { sortedKey, sorterFor } from "./07-sorted-key.ts";
import type { Space } from "./space.ts";

/** One token for each robot, those that may finish first. */
export type Tokens = readonly Token[];

export function fewerObjects(game: Game): Space<Tokens> {
  const stops = wallStops(game.board);
  const sorted = sortedScratch(game);
  const isHome = (token: Token): boolean => cellOf(token) === game.goal.cell && !mustTurn(historyOf(token));
  const finishers = finisherCount(game);
  return {
    search: breadthFirst,
    start: sortedKey(game).start.map(({ cell, history }) => tokenOf(cell, history)),
    moves: scratchMoves(game, (tokens, from, side) => {
      let end = stops[4 * from + side];
      for (const token of tokens) end = cutShort(game.board, from, side, end, cellOf(token));
      return end;
    }),
    copy: (tokens) => tokens.slice(),
    isSolved: (tokens) => tokens.some((token, robot) => robot < finishers && isHome(token)),
    key: (tokens) => sorted(tokens).join(),
  };
}

export function scratchMoves(
  game: Game,
  slider: (tokens: Tokens, from: Cell, side: Side) => Cell,
): Space<Tokens>["moves"] {
  const labels = sortedKey(game).start.map(({ color }) => DIRECTIONS.map((direction) => ({ robot: color, direction })));
  const finishers = finisherCount(game);
  const next = game.robots.map(() => 0);
  return (tokens, go) => {
    for (let robot = 0; robot < tokens.length; robot++) next[robot] = tokens[robot];
    for (let robot = 0; robot < tokens.length; robot++) {
      const from = cellOf(tokens[robot]);
      for (let side = 0; side < 4; side++) {
        if (isRebound(historyOf(tokens[robot]), side)) continue;
        const to = slider(tokens, from, side);
        const history = historyAfter(historyOf(tokens[robot]), side, game.noRebounds);
        const stopsTooSoon = to === game.goal.cell && robot < finishers && mustTurn(history);
        next[robot] = tokenOf(to, history);
        if (to !== from && !stopsTooSoon) go(next, 1, labels[robot][side]);
      }
      next[robot] = tokens[robot];
    }
  };
}

/** The tokens in their key's order, in an array that the next call overwrites. */
export function sortedScratch(game: Game): (tokens: Tokens) => Tokens {
  const sortAlike = sorterFor(game);
  const scratch = game.robots.map(() => 0);
  return (tokens) => {
    for (let robot = 0; robot < tokens.length; robot++) scratch[robot] = tokens[robot];
    return sortAlike(scratch);
  };
}
