// Tries every sequence of moves that repeats no position. Left to itself such a search dives down one endless path, so
// it is bounded: to one move, then two, and so on. The first solution found is therefore a shortest one.

import { DIRECTIONS } from "@switchback/grid";
import { Declined } from "@switchback/puzzle";
import { iterativeDeepening } from "@switchback/search";
import { type Cell, type Game, SIDES, type Side } from "../rules/game.ts";
import { MAX_DFS_STATES } from "../rules/limits.ts";
import { afterSlide, isSolved, type Lineup, type Piece, slide, startLineup } from "../rules/moves.ts";
import type { Space } from "./space.ts";

/** The game as its rules state it. */
export function dfs(game: Game): Space<Lineup> {
  if (game.listsAll) throw new Declined("it stops at the first solution; the rungs from `primitives` on list all");
  return {
    search: (space) => iterativeDeepening({ ...space, limit: MAX_DFS_STATES }),
    start: startLineup(game),
    moves: movesBy(game, (lineup, piece, side) => slide(game.board, lineup, piece, side)),
    isSolved: (lineup) => isSolved(game, lineup),
    key: (lineup) => lineup.map(({ cell, history }) => `${cell}:${history}`).join(),
  };
}

/** `slider` says where a piece stops when it slides towards a side. */
export function movesBy(
  game: Game,
  slider: (lineup: Lineup, piece: Piece, side: Side) => Cell,
): Space<Lineup>["moves"] {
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
