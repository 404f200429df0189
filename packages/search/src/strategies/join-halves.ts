import { type Engine, NO_NODE } from "../engines/engine.ts";
import { walkTo } from "../engines/paths.ts";
import { checkExactCost } from "../engines/result-checks.ts";
import type { SearchTree } from "../engines/search-tree.ts";
import { describe } from "../errors.ts";
import { type Found, foundBy } from "../found.ts";
import type { Description } from "../space.ts";

/** One key's nodes in the forward and the backward tree. */
export type Meeting = readonly [forward: number, backward: number];

export type Halves<Half> = readonly [forward: Half, backward: Half];

export type HalfEngine<State, Label> = Engine<State, Label> & { readonly tree: SearchTree<State, Label> };

/**
 * Builds the whole path from the two halves. With a `key`, they may meet in states that are only equivalent, and then
 * the backward half's states do not follow from the forward half's. So the backward half supplies only the keys to pass
 * through, and `moves` is called again to find real moves along them.
 */
export function joinHalves<State, Label>(
  space: Description<State, Label>,
  [forward, backward]: Halves<HalfEngine<State, Label>>,
  [forwardNode, backwardNode]: Meeting,
): Found<State, Label> {
  const { path, labels } = walkTo(forward.tree, forwardNode);
  const { tree } = backward;
  for (let node = backwardNode; tree.parentOf(node) !== NO_NODE; node = tree.parentOf(node)) {
    const move = cheapestMove(space, tree, copyOf(tree, node, path[path.length - 1]), tree.parentOf(node));
    path.push(move.next);
    labels.push(move.label as Label);
  }
  const cost = forward.costOf(forwardNode) + backward.costOf(backwardNode);
  checkExactCost(path.at(-1), cost);
  return foundBy({ path, labels }, cost);
}

/** Returns the state in a form that later calls of `moves` will not change. */
function copyOf<State, Label>({ store }: SearchTree<State, Label>, node: number, state: State): State {
  return store.stateOf(node, store.keep(state));
}

interface Move<State, Label> {
  next: State;
  cost: number;
  label: Label | undefined;
}

function cheapestMove<State, Label>(
  { moves }: Description<State, Label>,
  tree: SearchTree<State, Label>,
  from: State,
  target: number,
): Move<State, Label> {
  let best: Move<State, Label> | undefined;
  moves(from, (next, cost = 1, label) => {
    const isBetter = cost < (best?.cost ?? Infinity) && tree.nodeOf(next) === target;
    if (isBetter) best = { next: copyOf(tree, target, next), cost, label };
  });
  if (best !== undefined) {
    tree.store.checkUnchanged(target, best.next);
    return best;
  }
  const backMove = `from ${describe(tree.stateOf(target))} to ${describe(from)}`;
  throw new Error(`\`movesBack\` leads ${backMove}, but no move leads the other way`);
}
