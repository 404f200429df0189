// The lower rungs of the ladder are state spaces for the search package. Each copies the one before it and changes one field.

import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import { aStar, breadthFirst, type Found, type Go, type Key, type Stats } from "@switchback/search";
import type { Game, Move } from "../rules/game.ts";
import type { Solver } from "../rules/solution.ts";

export interface Space<State> {
  readonly start: State;
  readonly moves: (state: State, go: Go<State, Move>) => void;
  readonly isSolved: (state: State) => boolean;
  readonly key: (state: State) => Key;
  readonly testOn?: "expansion" | "generation";
  readonly copy?: (state: State) => State;
  /** With an estimate the search is A*, and without one breadth-first. */
  readonly estimate?: (state: State) => number;
}

/** Roughly what a state costs to keep, with its key and its place in the search's tables. */
const BYTES_PER_STATE = 300;

export function solverFor<State>(spaceFor: (game: Game) => Space<State>): Solver {
  return (game, context) => {
    const space = { ...spaceFor(game), progress: reportTo(context) };
    const search = space.estimate ? aStar<State, Move>(space) : breadthFirst<State, Move>(space);
    return outcomeOf(search.find(space.isSolved));
  };
}

/** A state counts as considered when its moves are tried. */
export function reportTo(context: Context): (stats: Stats) => void {
  return ({ expanded, stored }) => {
    context.report({ states: expanded, stored });
    if (stored * BYTES_PER_STATE > context.memoryLimit) {
      throw new LimitError("memory", `${stored} states fill the memory allowed`);
    }
  };
}

export function outcomeOf<State>(found: Found<State, Move> | undefined): Outcome<Move[]> {
  return found && { answer: found.cost, solution: () => found.labels };
}
