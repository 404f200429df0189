// The game as its rules state it, for the search package: the state space that the first rungs start from.

import { DIRECTIONS } from "@switchback/grid";
import { Declined } from "@switchback/puzzle";
import { type Cell, type Game, SIDES, type Side } from "../rules/game.ts";
import { afterSlide, isSolved, type Lineup, type Piece, slide, startLineup } from "../rules/moves.ts";
import type { Space } from "./space.ts";

/** Where a piece stops when it slides towards a side. */
type Slider = (lineup: Lineup, piece: Piece, side: Side) => Cell;

export function byTheRules(game: Game): Space<Lineup> {
  if (game.listsAll) throw new Declined("it stops at the first solution; the rungs from `primitives` on list all");
  return {
    start: startLineup(game),
    moves: movesBy(game, (lineup, piece, side) => slide(game.board, lineup, piece, side)),
    isSolved: (lineup) => isSolved(game, lineup),
    key: (lineup) => lineup.map(({ cell, history }) => `${cell}:${history}`).join(),
  };
}

export function movesBy(game: Game, slider: Slider): Space<Lineup>["moves"] {
  return (lineup, go) => {
    for (const [index, piece] of lineup.entries()) {
      for (const side of SIDES) {
        const end = slider(lineup, piece, side);
        if (end === piece.cell) continue;
        const moved = afterSlide(game, piece, side, end);
        if (typeof moved === "string") continue;
        go(lineup.with(index, moved), 1, { robot: piece.color, direction: DIRECTIONS[side] });
      }
    }
  };
}
