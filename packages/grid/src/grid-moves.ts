import type { Moves } from "./walks.ts";

/**
 * What `grid.moves()` returns: a `moves` function that also carries the size of its grid. The search package reads
 * `gridSize`, so that it can keep the cells of a small grid in arrays without being given a `size`. A function that
 * wraps this one has no `gridSize`, and its search gives the same answers by looking the cells up in a table.
 */
export interface GridMoves extends Moves {
  /** Every cell that the function offers is a whole number below this. */
  readonly gridSize: number;
}
