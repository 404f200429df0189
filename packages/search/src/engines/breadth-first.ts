// Breadth-first search for states of any kind. It visits the starts, then every state one move away, and so on, so the
// first path that reaches a state has the fewest moves.
//
// The store numbers the nodes in order of discovery, which is also the order in which they are visited and expanded. So
// no queue is needed: `meter.states` is the next node to visit, and `meter.expanded` is the next to expand. A layer
// (the nodes of one depth) is a range of numbers, so only the first node of each layer is recorded.

import { checkIsNoMove, isAllowedCost } from "../checks.ts";
import type { Description, Go } from "../space.ts";
import { type Engine, NO_NODE } from "./engine.ts";
import { Meter } from "./meter.ts";
import { SearchTree } from "./search-tree.ts";

export interface GoalTestTiming {
  /**
   * When a state is visited, and so tested for the goal: as soon as it is generated (the default), or only when its
   * turn comes to be expanded. The order and the answer are the same, but waiting stores up to a whole layer more.
   */
  testOn?: "generation" | "expansion";
}

export class BreadthFirst<State, Label> implements Engine<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly meter: Meter;
  readonly countsMoves = true;
  current = NO_NODE;
  /** The first node of each depth. The last entry is for the layer now being generated. */
  readonly #layerStarts = [0];
  readonly #space: Description<State, Label> & GoalTestTiming;

  constructor(space: Description<State, Label> & GoalTestTiming, starts: readonly State[]) {
    this.tree = new SearchTree(space);
    this.meter = new Meter(space, () => ({ stored: this.tree.size }));
    this.#space = space;
    for (const start of starts) this.receive(start);
  }

  advance(max: number, stopsAt?: (state: State) => boolean): number {
    const { tree, meter } = this;
    const layerStarts = this.#layerStarts;
    const isLate = this.#space.testOn === "expansion";
    while (layerStarts.length - (isLate ? 2 : 1) <= max) {
      const layerStart = layerStarts[layerStarts.length - 1];
      const visitable = isLate ? Math.min(meter.expanded + 1, layerStart) : tree.size;
      if (meter.states < visitable) {
        meter.countVisit();
        this.current = meter.states - 1;
        if (stopsAt === undefined || stopsAt(tree.stateOf(this.current))) return this.current;
      } else if (meter.expanded < layerStart) this.#expandNext();
      else if (layerStart < tree.size) layerStarts.push(tree.size);
      else break;
    }
    return NO_NODE;
  }

  #expandNext(): void {
    this.current = this.meter.expanded;
    this.tree.checkUnchanged(this.current);
    this.#space.moves(this.tree.stateOf(this.current), this.#go);
    this.meter.expanded++;
    this.current = this.meter.states - 1;
  }

  readonly #go: Go<State, Label> = (next, cost, label) => {
    this.receive(next, cost, label);
  };

  /** Handles one call of `go`. Returns the node that the move leads to, or `NO_NODE` if its cost is infinite. */
  receive(next: State, cost?: number, label?: Label): number {
    const { tree } = this;
    if (cost !== undefined && !isAllowedCost(cost, this.#space.maxCost)) {
      checkIsNoMove(tree.stateOf(this.current), next, cost, this.#space.maxCost);
      return NO_NODE;
    }
    const node = tree.store.add(next);
    if (node === tree.size) tree.attach(node, next, this.current, label);
    return node;
  }

  isVisited(node: number): boolean {
    return node < this.meter.states;
  }

  /** The node's depth, by a binary search of the layers. */
  costOf(node: number): number {
    const layerStarts = this.#layerStarts;
    let low = 0;
    let high = layerStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (layerStarts[middle] <= node) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
