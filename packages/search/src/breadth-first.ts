import { isPassable } from "./checks.ts";
import { DenseBreadthFirst } from "./dense-breadth-first.ts";
import { type Engine, NO_NODE } from "./engine.ts";
import { Meter } from "./meter.ts";
import { Search } from "./search.ts";
import { SearchTree } from "./search-tree.ts";
import { asDense, type Description, type Go, type Space, startsOf } from "./space.ts";

interface Timing {
  /**
   * When a state is visited, and so tested for the goal: as soon as it is generated (the default), or only when its
   * turn comes to be expanded. The order and the answer are the same, but waiting stores up to a whole layer more.
   */
  testOn?: "generation" | "expansion";
}

/** Visits states in order of the fewest moves. Every move counts as 1. */
export function breadthFirst<State, Label = unknown>(space: Space<State, Label> & Timing): Search<State, Label> {
  const dense = space.testOn === "expansion" ? undefined : asDense<State, Label>(space);
  return new Search(dense ? (new DenseBreadthFirst(dense) as never) : new BreadthFirst<State, Label>(space));
}

/** Nodes are numbered in order of discovery, so they are the queue, and the meter's two counts are its cursors. */
export class BreadthFirst<State, Label> implements Engine<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly meter: Meter;
  readonly countsMoves = true;
  current = NO_NODE;
  /** The first node of each depth. The last entry is for the layer now being generated. */
  private readonly layerStarts = [0];
  private readonly space: Description<State, Label> & Timing;

  constructor(space: Description<State, Label> & Timing) {
    this.tree = new SearchTree(space);
    this.meter = new Meter(space, () => ({ stored: this.tree.size }));
    this.space = space;
    for (const start of startsOf(space)) this.go(start);
  }

  advance(max: number, stopsAt: (state: State) => boolean): number {
    const { tree, meter, layerStarts } = this;
    const isLate = this.space.testOn === "expansion";
    while (layerStarts.length - (isLate ? 2 : 1) <= max) {
      const layerStart = layerStarts[layerStarts.length - 1];
      const visitable = isLate ? Math.min(meter.expanded + 1, layerStart) : tree.size;
      if (meter.states < visitable) {
        meter.countVisit();
        this.current = meter.states - 1;
        if (stopsAt(tree.stateOf(this.current))) return this.current;
      } else if (meter.expanded < layerStart) this.expandNext();
      else if (layerStart < tree.size) layerStarts.push(tree.size);
      else break;
    }
    return NO_NODE;
  }

  private expandNext(): void {
    this.current = this.meter.expanded;
    this.space.moves(this.tree.stateOf(this.current), this.go);
    this.meter.expanded++;
    this.current = this.meter.states - 1;
  }

  readonly go: Go<State, Label> = (next, cost, label) => {
    const { tree, current } = this;
    if (cost !== undefined && !isPassable(tree.stateOf(current), next, cost, this.space.maxCost)) return;
    const key = tree.keyOf(next);
    if (tree.index.get(key) === undefined) tree.add(key, next, current, label);
  };

  isVisited(node: number): boolean {
    return node < this.meter.states;
  }

  /** The node's depth, by a binary search of the layers. */
  costOf(node: number): number {
    const { layerStarts } = this;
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
