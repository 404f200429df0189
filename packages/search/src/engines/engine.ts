// An engine is the loop that decides which state a search visits next. The public functions in ../strategies choose an
// engine and drive it. The first four of these implement the `Engine` interface below:
//
//   breadth-first.ts          fewest moves, for any states
//   cheapest-first.ts         least cost (Dijkstra and A*), for any states
//   dense-breadth-first.ts    fewest moves, for small whole numbers
//   dense-cheapest-first.ts   least cost, for small whole numbers
//   depth-first.ts            one path at a time
//
// Glossary
//   node       the number of a state in one search
//   store      the table that gives each distinct state its node
//   generate   to offer a state by `go`
//   visit      to hand a state to the goal test or a loop
//   expand     to call `moves` on a state
//   dense      for states that are whole numbers below `size`, each of which is its own node

import { isTie } from "../rounding.ts";
import type { Meter } from "./meter.ts";

/** The parent of a start, and the result of a look-up or a step that found no state. */
export const NO_NODE = -1;

/** The states that a search has met, as numbered nodes, each with the move that led to it. */
export interface Tree<State, Label> {
  nodeOf(state: State): number;
  stateOf(node: number): State;
  /** Throws if the caller has changed a state that the tree holds, as far as that can be seen. */
  checkUnchanged(node: number): void;
  parentOf(node: number): number;
  labelOf(node: number): Label | undefined;
  /** The number of moves to a visited node. */
  readonly depths: { of(node: number): number };
}

/** The order in which a strategy visits the nodes of its tree. */
export interface Engine<State, Label> {
  readonly tree: Tree<State, Label>;
  readonly meter: Meter;
  /** Whether every move counts as 1, so that a node's cost is its depth. */
  readonly countsMoves?: boolean;
  /** The node last visited or, during a call of `moves`, the one being expanded. */
  readonly current: number;
  /**
   * Visits nodes until one passes `stopsAt`, and returns it. Without `stopsAt` it visits one node. Returns `NO_NODE` if
   * no further node costs at most `max`; a later call with a higher `max` carries on from there.
   */
  advance(max: number, stopsAt?: (state: State) => boolean): number;
  /** The node must be in the tree. */
  isVisited(node: number): boolean;
  costOf(node: number): number;
  /** Throws if the path to a goal, the node last visited, shows that an estimate was too high. */
  checkEstimates?(goal: number): void;
}

export const stopAtFirstState = (): boolean => true;

/**
 * Whether `sum` exceeds `other` by more than rounding can explain. `sum` adds up the costs on the path to `node`, whose
 * length sets the tolerance. The node's parent must have been visited.
 */
export function isBeyond<State, Label>(tree: Tree<State, Label>, node: number, sum: number, other: number): boolean {
  return sum > other && !isTie(sum, other, () => 2 * (tree.depths.of(tree.parentOf(node)) + 1));
}
