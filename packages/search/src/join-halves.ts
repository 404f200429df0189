import { type Engine, routeTo } from "./engine.ts";
import { describe } from "./errors.ts";
import type { Found } from "./found.ts";
import type { Description, Key } from "./space.ts";

/** One key's nodes in the forward and the backward tree. */
export type Meeting = readonly [forward: number, backward: number];

export type Halves<Half> = readonly [forward: Half, backward: Half];

/**
 * The halves may meet in states that are only equivalent, and then the backward half's states do not follow from the
 * forward half's. So it gives only the keys to pass through, and real moves are replayed along them.
 */
export function joinHalves<State, Label>(
  space: Description<State, Label>,
  [forward, backward]: Halves<Engine<State, Label>>,
  [forwardNode, backwardNode]: Meeting,
): Found<State, Label> {
  const { path, labels } = routeTo(forward.tree, forwardNode);
  for (const guide of routeTo(backward.tree, backwardNode).path.reverse().slice(1)) {
    const move = cheapestMove(space, path[path.length - 1], guide, forward.tree.keyOf);
    path.push(move.next);
    labels.push(move.label as Label);
  }
  const cost = forward.costOf(forwardNode) + backward.costOf(backwardNode);
  return { state: path[path.length - 1], cost, path, labels };
}

interface Move<State, Label> {
  next: State;
  cost: number;
  label: Label | undefined;
}

function cheapestMove<State, Label>(
  { moves, copy }: Description<State, Label>,
  from: State,
  towards: State,
  keyOf: (state: State) => Key,
): Move<State, Label> {
  const key = keyOf(towards);
  let best: Move<State, Label> | undefined;
  moves(from, (next, cost = 1, label) => {
    if (cost < (best?.cost ?? Infinity) && keyOf(next) === key) best = { next: copy ? copy(next) : next, cost, label };
  });
  if (best !== undefined) return best;
  throw new Error(
    `\`movesBack\` leads from ${describe(towards)} to ${describe(from)}, but no move leads the other way`,
  );
}
