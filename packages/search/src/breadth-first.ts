import { DenseDiscoveries, type Discoveries, GeneralDiscoveries } from "./discoveries.ts";
import { type Engine, NO_NODE, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { Search } from "./search.ts";
import { borrowGo, returnGo } from "./shared-go.ts";
import { asDense, type Description, type Go, type Moves, oneOrMany, type Space } from "./space.ts";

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

/** Two cursors run along the discoveries: the meter's counts of the nodes visited and of those expanded. */
export class BreadthFirst<State, Label> implements Engine<State, Label> {
  readonly discoveries: Discoveries<State, Label>;
  readonly tree: Tree<State, Label>;
  readonly meter: Meter;
  /** The first node of each depth. The last entry is for the layer now being generated. */
  private readonly layerStarts = [0];
  private readonly waitsForExpansion: boolean;
  private readonly moves: Moves<State, Label>;

  constructor(space: Description<State, Label> & Timing) {
    const dense = asDense(space);
    this.discoveries = dense ? (new DenseDiscoveries(dense) as never) : new GeneralDiscoveries(space);
    this.tree = this.discoveries.tree;
    this.meter = new Meter(space, () => ({ stored: this.discoveries.size }));
    this.waitsForExpansion = space.testOn === "expansion";
    this.moves = space.moves;
    for (const start of oneOrMany("start", space.start, space.starts)) this.discoveries.receive(start);
  }

  get current(): number {
    return this.discoveries.current;
  }

  advance(max: number, stopsAt: (state: State) => boolean): number {
    const go = borrowGo(this.discoveries);
    try {
      return this.visitLayers(max, go, stopsAt);
    } finally {
      returnGo(go);
      this.discoveries.current = this.meter.states - 1;
    }
  }

  private visitLayers(max: number, go: Go<State, Label>, stopsAt: (state: State) => boolean): number {
    const { discoveries, meter, layerStarts, waitsForExpansion } = this;
    for (;;) {
      const depthOfNext = layerStarts.length - (waitsForExpansion ? 2 : 1);
      if (depthOfNext > max) return NO_NODE;
      const node = waitsForExpansion ? this.visitOnExpansion(go, stopsAt) : this.visitOnGeneration(go, stopsAt);
      if (node !== NO_NODE || meter.expanded === discoveries.size) return node;
      layerStarts.push(discoveries.size);
    }
  }

  /** Generates the rest of the last layer, and visits its nodes as they come. This is the loop that has to be fast. */
  private visitOnGeneration(go: Go<State, Label>, stopsAt: (state: State) => boolean): number {
    const { discoveries, meter, moves } = this;
    const { states } = discoveries;
    const layerStart = this.layerStarts[this.layerStarts.length - 1];
    let { states: visited, expanded } = meter;
    for (;;) {
      if (visited === discoveries.size) {
        if (expanded === layerStart) return NO_NODE;
        discoveries.current = expanded;
        moves(states[expanded], go);
        meter.expanded = ++expanded;
      }
      if (visited < discoveries.size) {
        meter.countVisit(visited);
        discoveries.current = visited;
        if (stopsAt(states[visited])) return visited;
        visited++;
      }
    }
  }

  /** Visits the rest of the layer before the last, and expands each of its nodes before visiting the next. */
  private visitOnExpansion(go: Go<State, Label>, stopsAt: (state: State) => boolean): number {
    const { discoveries, meter, moves } = this;
    const { states } = discoveries;
    const layerEnd = this.layerStarts[this.layerStarts.length - 1];
    for (let node = meter.expanded; node < layerEnd; node = ++meter.expanded) {
      discoveries.current = node;
      if (node === meter.states) {
        meter.countVisit();
        if (stopsAt(states[node])) return node;
      }
      moves(states[node], go);
    }
    return NO_NODE;
  }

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
