// Glossary
//   node       the number of a state in one search
//   generate   to offer a state by `go`
//   visit      to hand a state to the goal test or a loop
//   expand     to call `moves` on a state
//   dense      for states that are whole numbers below `size`, each of which is its own node

import { type Found, foundBy, LazyFound, SHORT_WALK, type Walk } from "../found.ts";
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
  /** Visits one node, or all until one passes a test. Returns `NO_NODE`, having lost nothing, if none is within `max`. */
  advance(max: number, stopsAt?: (state: State) => boolean): number;
  /** Asked only about a node that is in the tree. */
  isVisited(node: number): boolean;
  costOf(node: number): number;
  /** Throws if the path to a goal, the node last visited, shows that an estimate was too high. */
  checkEstimates?(goal: number): void;
}

export const atOnce = (): boolean => true;

/** Whether a sum along the path to a node, whose parent has been visited, exceeds another by more than rounding. */
export function isBeyond<State, Label>(tree: Tree<State, Label>, node: number, sum: number, other: number): boolean {
  return sum > other && !isTie(sum, other, () => 2 * (tree.depths.of(tree.parentOf(node)) + 1));
}

export function walkTo<State, Label>(tree: Tree<State, Label>, end: number): Walk<State, Label> {
  const path: State[] = [];
  const labels: Label[] = [];
  for (let node = end; node !== NO_NODE; node = tree.parentOf(node)) {
    tree.checkUnchanged(node);
    path.push(tree.stateOf(node));
    labels.push(tree.labelOf(node) as Label);
  }
  labels.pop();
  return { path: path.reverse(), labels: labels.reverse() };
}

export function foundAt<State, Label>(engine: Engine<State, Label>, end: number): Found<State, Label> {
  const { tree } = engine;
  const cost = engine.costOf(end);
  let ancestor = end;
  for (let moves = 0; moves <= SHORT_WALK && ancestor !== NO_NODE; moves++) ancestor = tree.parentOf(ancestor);
  tree.checkUnchanged(end);
  try {
    if (ancestor === NO_NODE) return foundBy(walkTo(tree, end), cost);
  } catch {
    // If `moves` has changed a state after using it, only the path is lost. Reading the path throws this error again.
  }
  return new LazyFound(tree.stateOf(end), cost, () => walkTo(tree, end));
}
