// A* is sure of a state's least cost only if the state is a goal or the estimate is consistent, that is, never drops by
// more than a move costs. A question about a given state says neither, so Dijkstra's algorithm answers it.

import { CheapestFirst } from "../engines/cheapest-first.ts";
import { isBeyond, NO_NODE } from "../engines/engine.ts";
import type { Description } from "../space.ts";

/** Dijkstra's algorithm may visit this many more states than A* did before A*'s answer for a goal is accepted. */
const EXTRA_STATES = 4096;

export class Unguided<State, Label> {
  readonly engine: CheapestFirst<State, Label>;
  readonly #estimate: (state: State) => number;
  #seemsConsistent = true;

  constructor(space: Description<State, Label>, starts: readonly State[], estimate: (state: State) => number) {
    const onlyDeadEnds = (state: State): number => (estimate(state) === Infinity ? Infinity : 0);
    this.engine = new CheapestFirst(space, starts, onlyDeadEnds);
    this.#estimate = estimate;
  }

  /**
   * Makes the test for giving up, which keeps A* fast on its own goal. It passes only for a state whose estimate is 0,
   * once the estimate has been consistent on more states than A* visited.
   */
  givingUpOn(target: State, guidedStates: number): () => boolean {
    const mayBeGoal = this.#estimate(target) === 0;
    return () => {
      this.#seemsConsistent &&= this.#isConsistentAt(this.engine.current);
      return mayBeGoal && this.#seemsConsistent && this.engine.meter.states > guidedStates + EXTRA_STATES;
    };
  }

  #isConsistentAt(node: number): boolean {
    const { engine } = this;
    const priorityOf = (each: number): number => engine.costOf(each) + this.#estimate(engine.tree.stateOf(each));
    const parent = engine.tree.parentOf(node);
    return parent === NO_NODE || !isBeyond(engine.tree, node, priorityOf(parent), priorityOf(node));
  }
}
