// The game as its rules state it, for the search package: the plan that the first rungs start from.

import { DIRECTIONS } from "@switchback/grid";
import { type Cell, type Game, mayFinish, type Robot, SIDES, type Side } from "./game.ts";
import type { Plan } from "./plan.ts";
import { type Axes, axisOf, owedAxes, slide } from "./rules.ts";

export interface Piece extends Robot {
  readonly owed: Axes;
}

export type Lineup = readonly Piece[];

/** Where a piece stops when it slides towards a side. */
type Slider = (lineup: Lineup, from: Cell, side: Side) => Cell;

export function byTheRules(game: Game): Plan<Lineup> {
  return {
    start: game.robots.map((robot) => ({ color: robot.color, cell: robot.cell, owed: owedAxes(game, robot) })),
    moves: movesBy(game, (lineup, from, side) =>
      slide(game.board, from, side, (cell) => lineup.some((piece) => piece.cell === cell)),
    ),
    isSolved: (lineup) => lineup.some((piece) => isOnGoal(game, piece) && piece.owed === 0),
    key: (lineup) => lineup.map(({ cell, owed }) => `${cell}:${owed}`).join(),
  };
}

export function movesBy(game: Game, slider: Slider): Plan<Lineup>["moves"] {
  return (lineup, go) => {
    for (const [index, { color, cell, owed }] of lineup.entries()) {
      for (const side of SIDES) {
        const moved = { color, cell: slider(lineup, cell, side), owed: owed & ~axisOf(side) };
        const stopsTooSoon = isOnGoal(game, moved) && moved.owed !== 0;
        if (moved.cell === cell || stopsTooSoon) continue;
        go(lineup.with(index, moved), 1, { robot: color, direction: DIRECTIONS[side] });
      }
    }
  };
}

function isOnGoal(game: Game, piece: Piece): boolean {
  return piece.cell === game.goal.cell && mayFinish(game, piece.color);
}
