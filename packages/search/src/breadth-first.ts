import { isPassable } from "./checks.ts";
import { Meter } from "./meter.ts";
import { type Engine, Search } from "./search.ts";
import { NO_NODE, SearchTree } from "./search-tree.ts";
import { type Description, type Go, type Moves, oneOrMany, type Space } from "./space.ts";

interface Timing {
  /**
   * When a state is visited, and so tested for the goal: as soon as it is generated (the default), or only when its
   * turn comes to be expanded. The order and the answer are the same, but waiting stores up to a whole layer more.
   */
  testOn?: "generation" | "expansion";
}

/** Visits states in order of the fewest moves. Every move counts as 1. */
export function breadthFirst<State, Label = unknown>(space: Space<State, Label> & Timing): Search<State, Label> {
  return new Search(new BreadthFirst<State, Label>(space));
}

/** The tree's nodes are in order of discovery, so they are the queue too, and each depth is one run of them. */
export class BreadthFirst<State, Label> implements Engine<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly meter: Meter;
  current = NO_NODE;
  private visited = 0;
  private expanded = 0;
  /** The first node of each depth. The last entry is for the layer now being generated. */
  private readonly layerStarts = [0];
  private readonly waitsForExpansion: boolean;
  private readonly moves: Moves<State, Label>;
  private readonly go: Go<State, Label>;

  constructor(space: Description<State, Label> & Timing, meter?: Meter) {
    const tree = new SearchTree(space);
    this.tree = tree;
    this.meter = meter ?? new Meter(space, () => tree.size);
    this.waitsForExpansion = space.testOn === "expansion";
    this.moves = space.moves;
    this.go = (next, cost, label) => {
      if (cost !== undefined && !isPassable(tree.states[this.current], next, cost, space.maxCost)) return;
      const key = tree.keyOf(next);
      if (tree.index.get(key) === undefined) tree.add(key, next, this.current, label);
    };
    for (const start of oneOrMany("start", space.start, space.starts)) this.go(start);
  }

  advance(max: number): number {
    const { tree, layerStarts, visited } = this;
    while (visited === tree.size || (this.waitsForExpansion && this.expanded < visited)) {
      const node = this.expanded;
      if (node === tree.size) return NO_NODE;
      if (node === layerStarts[layerStarts.length - 1]) layerStarts.push(tree.size);
      if (visited === tree.size && layerStarts.length - 1 > max) return NO_NODE;
      this.current = node;
      this.moves(tree.states[node], this.go);
      this.expanded++;
      this.meter.expanded++;
      this.current = visited - 1;
    }
    if (layerStarts.length - 1 > max && this.depthOf(visited) > max) return NO_NODE;
    this.meter.countVisit();
    this.current = this.visited++;
    return visited;
  }

  isVisited(node: number): boolean {
    return node < this.visited;
  }

  costOf(node: number): number {
    return this.depthOf(node);
  }

  depthOf(node: number): number {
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
