// States have forgotten their robots' colours, so the moves are found again by playing from the start.

import { DIRECTIONS } from "@switchback/grid";
import type { Game, Move } from "../../rules/game.ts";
import { isSolved, type Lineup, type Played, play, startLineup } from "../../rules/moves.ts";
import type { SearchConfig } from "../board/config.ts";
import { type State, stateOf } from "../storage/state.ts";

/** For each move of an optimal solution, states from which that move can be made. */
export type OptimalStates = readonly (readonly State[])[];

export interface Step extends Played {
  readonly move: Move;
}

/** Makes a function that lists the moves from a lineup into one of `states`, or with no states, to the goal. */
export function stepsInto(game: Game, config: SearchConfig, states?: readonly State[]): (lineup: Lineup) => Step[] {
  const keys = new Set(states?.map(String));
  const isWanted = (lineup: Lineup): boolean =>
    states ? keys.has(String(stateOf(config, lineup))) : isSolved(game, lineup);
  const moves = game.robots.flatMap(({ color }) => DIRECTIONS.map((direction) => ({ robot: color, direction })));
  return (lineup) =>
    moves.flatMap((move) => {
      const played = play(game, lineup, move);
      return typeof played !== "string" && isWanted(played.lineup) ? [{ ...played, move }] : [];
    });
}

export function firstSolution(game: Game, config: SearchConfig, states: OptimalStates): Move[] {
  let lineup = startLineup(game);
  return states.map((_, depth) => {
    const [step] = stepsInto(game, config, states[depth + 1])(lineup);
    lineup = step.lineup;
    return step.move;
  });
}
