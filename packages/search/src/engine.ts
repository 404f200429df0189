import type { Route } from "./found.ts";
import type { Meter } from "./meter.ts";
import type { Key } from "./space.ts";

/** The parent of a start, and the result of a step that found no state. */
export const NO_NODE = -1;

/** The states that a search has met, as numbered nodes, each with the move that led to it. */
export interface Tree<State, Label> {
  readonly keyOf: (state: State) => Key;
  nodeOf(state: State): number | undefined;
  stateOf(node: number): State;
  parentOf(node: number): number;
  labelOf(node: number): Label | undefined;
}

/** The order in which a strategy visits the nodes of its tree. */
export interface Engine<State, Label> {
  readonly tree: Tree<State, Label>;
  readonly meter: Meter;
  /** Whether every move counts as 1, so that a node's cost is its depth. */
  readonly countsMoves?: boolean;
  /** The node last visited or, during a call of `moves`, the one being expanded. */
  readonly current: number;
  /** Visits nodes until one passes the test. Returns `NO_NODE`, having lost nothing, if none left is within `max`. */
  advance(max: number, stopsAt: (state: State) => boolean): number;
  /** Asked only about a node that is in the tree. */
  isVisited(node: number): boolean;
  costOf(node: number): number;
}

/** The test that makes `advance` take a single step. */
export const atOnce = (): boolean => true;

export function routeTo<State, Label>(tree: Tree<State, Label>, end: number): Route<State, Label> {
  const nodes: number[] = [];
  for (let node = end; node !== NO_NODE; node = tree.parentOf(node)) nodes.push(node);
  nodes.reverse();
  return {
    path: nodes.map((node) => tree.stateOf(node)),
    labels: nodes.slice(1).map((node) => tree.labelOf(node) as Label),
  };
}
