import { Depths } from "./depths.ts";
import { atOnce, type Engine, NO_NODE, routeTo } from "./engine.ts";
import { type Found, LazyFound } from "./found.ts";
import type { Stats } from "./space.ts";

/** Costs from `min` to `max`, both included. In a breadth-first search the cost is the depth. */
interface Range {
  min?: number;
  max?: number;
}

/** A search under way, nearest states first. Every method and loop carries on from where the last one stopped. */
export class Search<State, Label = unknown> implements Iterable<State> {
  private readonly engine: Engine<State, Label>;
  private readonly depths: Depths;

  constructor(engine: Engine<State, Label>) {
    this.engine = engine;
    this.depths = new Depths(engine.tree);
  }

  /** The cost of the state last visited or, inside `moves`, of the state being expanded. */
  get cost(): number {
    const { engine } = this;
    return engine.current === NO_NODE ? 0 : engine.costOf(engine.current);
  }

  /** The number of moves to that state. */
  get depth(): number {
    const { engine } = this;
    return engine.current === NO_NODE || engine.countsMoves ? this.cost : this.depths.of(engine.current);
  }

  get stats(): Stats {
    return this.engine.meter.stats;
  }

  /** The next state in the range that passes the test; `undefined` if there is none. */
  find(isGoal: (state: State) => boolean, range: Range = {}): Found<State, Label> | undefined {
    const { engine } = this;
    const { tree } = engine;
    const { min, max } = bounds(range);
    const node = engine.advance(max, min > 0 ? (state) => this.cost >= min && isGoal(state) : isGoal);
    engine.meter.report();
    return node === NO_NODE
      ? undefined
      : new LazyFound(tree.stateOf(node), engine.costOf(node), () => routeTo(tree, node));
  }

  /** The further states in a range. Those below it are passed over, and those above it are left for later. */
  within(range: Range): IterableIterator<State> {
    const { min, max } = bounds(range);
    const { engine } = this;
    const { tree, meter } = engine;
    const stopsAt = min > 0 ? (): boolean => this.cost >= min : atOnce;
    return {
      next: (): IteratorResult<State> => {
        const node = engine.advance(max, stopsAt);
        const done = node === NO_NODE;
        if (done) meter.report();
        return { done, value: done ? undefined : tree.stateOf(node) } as IteratorResult<State>;
      },
      [Symbol.iterator](): IterableIterator<State> {
        return this;
      },
    };
  }

  [Symbol.iterator](): IterableIterator<State> {
    return this.within({});
  }

  /** Whether this state, or an equivalent one, has been visited so far. */
  has(state: State): boolean {
    const node = this.engine.tree.nodeOf(state);
    return node !== undefined && this.engine.isVisited(node);
  }

  /** The least cost of a state, searching on until it is visited; `undefined` if it cannot be reached. */
  costTo(state: State): number | undefined {
    const node = this.reach(state);
    return node === undefined ? undefined : this.engine.costOf(node);
  }

  /** A path of that cost. It ends in the state as the search met it, which may be an equivalent one. */
  pathTo(state: State): State[] | undefined {
    const node = this.reach(state);
    return node === undefined ? undefined : routeTo(this.engine.tree, node).path;
  }

  private reach(state: State): number | undefined {
    const { tree } = this.engine;
    if (!this.has(state)) {
      const key = tree.keyOf(state);
      if (this.find((other) => tree.keyOf(other) === key) === undefined) return undefined;
    }
    return tree.nodeOf(state);
  }
}

function bounds({ min = 0, max = Infinity }: Range): Required<Range> {
  if (Number.isNaN(min) || Number.isNaN(max)) throw new RangeError(`A range cannot go from ${min} to ${max}`);
  return { min, max };
}
