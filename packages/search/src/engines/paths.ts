// Builds the path to a node, and the result that holds it, by following the parents in a search's tree.

import { type Found, foundBy, LazyFound, SHORT_WALK, type Walk } from "../found.ts";
import { type Engine, NO_NODE, type Tree } from "./engine.ts";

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
