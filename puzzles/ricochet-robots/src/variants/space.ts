// The lower rungs of the ladder are state spaces for the search package. Each copies the one before it and changes one thing.

import { LimitError } from "@switchback/puzzle";
import type { DepthFirstSearch, Search, Space as SearchSpace, Stats } from "@switchback/search";
import type { Game, Move } from "../rules/game.ts";
import type { Solver } from "../rules/solution.ts";

export type Space<State> = SearchSpace<State, Move> & {
  readonly search: (space: Space<State>) => Search<State, Move> | DepthFirstSearch<State, Move>;
  readonly start: State;
  readonly isSolved: (state: State) => boolean;
  readonly testOn?: "expansion" | "generation";
  readonly estimate?: (state: State) => number;
};

/** Roughly what a state costs to keep, with its key and its place in the search's tables. */
const BYTES_PER_STATE = 300;

export function solverFor<State>(spaceFor: (game: Game) => Space<State>): Solver {
  return (game, context) => {
    // A state counts as considered when its moves are tried.
    const progress = ({ expanded, stored }: Stats): void => {
      context.report({ states: expanded, stored });
      if (stored * BYTES_PER_STATE > context.memoryLimit) {
        throw new LimitError("memory", `${stored} states fill the memory allowed`);
      }
    };
    const space = { ...spaceFor(game), progress };
    const found = space.search(space).find(space.isSolved);
    return found && { answer: found.cost, solution: () => found.labels };
  };
}
