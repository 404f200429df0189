import type { Context, Outcome } from "@switchback/puzzle";
import type { Game, Move } from "./game.ts";

/** Two optimal solutions are distinct unless they are the same slides, each a robot and two cells, in another order. */
export interface AllSolutions {
  /** The number of optimal lists of moves. */
  readonly sequences: bigint;
  /** The number of distinct ones. Unless `isExact`, there were too many to count, and this is a lower bound. */
  readonly distinct: number;
  readonly isExact: boolean;
  /** The distinct solutions, up to `MAX_LISTED` of them. */
  readonly listed: readonly (readonly Move[])[];
}

/** The moves of one optimal solution. If the game asks for all, they come with it. */
export type Solution = readonly Move[] & { readonly all?: AllSolutions };

export type Solver = (game: Game, context: Context) => Outcome<Solution>;
