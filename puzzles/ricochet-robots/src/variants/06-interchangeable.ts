// A blocker's colour makes no difference, so the key holds only the set of cells that blockers are on. Positions that
// differ by a swap of blockers become one. Under the wildcard every robot may finish, and all of them can be swapped.

import { type Game, mayFinish } from "../rules/game.ts";
import type { Lineup, Piece } from "../rules/moves.ts";
import { stopTable } from "./05-stop-table.ts";
import type { Space } from "./space.ts";

export function interchangeable(game: Game): Space<Lineup> {
  // JavaScript compares a `Set` by its address, so this set is the bits of a big integer, written out.
  const setOf = (pieces: readonly Piece[]): string =>
    pieces
      .reduce((set, { cell, history }) => set | (1n << BigInt(history * game.board.walls.length + cell)), 0n)
      .toString(32);

  const key = (lineup: Lineup): string => {
    const finishers = lineup.filter(({ color }) => mayFinish(game, color));
    return `${setOf(finishers)} ${setOf(lineup.slice(finishers.length))}`;
  };
  return { ...stopTable(game), key };
}
