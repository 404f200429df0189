// The lower rungs of the ladder are plans for the search package. Each copies the plan before it and changes one field.

import { type Context, LimitError, type Outcome } from "@switchback/puzzle";
import { aStar, breadthFirst, type Found, type Go, type Key, type Stats } from "@switchback/search";
import type { Game, Move } from "./game.ts";

export interface Plan<State> {
  readonly start: State;
  readonly moves: (state: State, go: Go<State, Move>) => void;
  readonly isSolved: (state: State) => boolean;
  readonly key: (state: State) => Key;
  readonly testOn?: "expansion" | "generation";
  readonly copy?: (state: State) => State;
  /** With an estimate the search is A*, and without one breadth-first. */
  readonly estimate?: (state: State) => number;
}

export type Solver = (game: Game, context: Context) => Outcome<Move[]>;

/** Roughly what a state costs to keep, with its key and its place in the search's tables. */
const BYTES_PER_STATE = 300;

export function following<State>(planFor: (game: Game) => Plan<State>): Solver {
  return (game, context) => {
    const plan = planFor(game);
    const space = { ...plan, progress: reportTo(context) };
    const search = plan.estimate ? aStar<State, Move>(space) : breadthFirst<State, Move>(space);
    return outcomeOf(search.find(plan.isSolved));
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
