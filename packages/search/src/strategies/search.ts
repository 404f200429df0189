import { CheapestFirst } from "../engines/cheapest-first.ts";
import { type Engine, isBeyond, NO_NODE } from "../engines/engine.ts";
import { foundAt, walkTo } from "../engines/paths.ts";
import { describe } from "../errors.ts";
import type { Found } from "../found.ts";
import { type Description, type Stats, startsOf } from "../space.ts";

/** Costs from `min` to `max`, both included. In a breadth-first search the cost is the depth. */
interface CostRange {
  min?: number;
  max?: number;
}

const ANY_COST: CostRange = {};

type MakeEngine<State, Label> = (space: Description<State, Label>, starts: readonly State[]) => Engine<State, Label>;

interface NodeInEngine<State, Label> {
  engine: Engine<State, Label>;
  node: number;
}

/** A search under way, nearest states first. Every method and loop carries on from where the last one stopped. */
export class Search<State, Label = unknown> implements Iterable<State> {
  readonly #makeEngine: MakeEngine<State, Label>;
  readonly #space: Description<State, Label>;
  readonly #starts: readonly State[];
  readonly #estimate: ((state: State) => number) | undefined;
  readonly #engine: Engine<State, Label>;
  /**
   * A second engine, for calls such as `costTo` from inside a callback or a loop. If the main engine searched on to
   * answer them, the loop would miss the states that it passed.
   */
  #lookAhead: Engine<State, Label> | undefined;
  #unguided: Engine<State, Label> | undefined;
  /** The engine whose callback is running, or else the main engine. */
  #active: Engine<State, Label>;
  #isLooping = false;

  constructor(
    makeEngine: MakeEngine<State, Label>,
    space: Description<State, Label>,
    estimate?: (state: State) => number,
  ) {
    this.#makeEngine = makeEngine;
    this.#space = space;
    this.#starts = startsOf(space);
    this.#estimate = estimate;
    this.#engine = makeEngine(space, this.#starts);
    this.#active = this.#engine;
  }

  /** The cost of the state last visited or, inside `moves`, of the state being expanded. */
  get cost(): number {
    const engine = this.#active;
    return engine.current === NO_NODE ? 0 : engine.costOf(engine.current);
  }

  /** The number of moves to that state. */
  get depth(): number {
    const engine = this.#active;
    return engine.current === NO_NODE || engine.countsMoves ? this.cost : engine.tree.depths.of(engine.current);
  }

  get stats(): Stats {
    return this.#engine.meter.stats;
  }

  /** The next state in the range that passes the test; `undefined` if there is none. */
  find(isGoal: (state: State) => boolean, range: CostRange = ANY_COST): Found<State, Label> | undefined {
    const { min, max } = checkedRange(range);
    const engine = this.#engine;
    const node = this.#advance(engine, max, min > 0 ? (state) => this.#costsAtLeast(min) && isGoal(state) : isGoal);
    if (node !== NO_NODE) engine.checkEstimates?.(node);
    const found = node === NO_NODE ? undefined : foundAt(engine, node);
    engine.meter.report();
    return found;
  }

  /** As `find`, where the input promises a goal: it throws if there is none. */
  nearest(isGoal: (state: State) => boolean, range?: CostRange): Found<State, Label> {
    const found = this.find(isGoal, range);
    if (found !== undefined) return found;
    throw new Error(
      `No goal can be reached: the search ended after ${this.stats.states.toLocaleString("en-US")} states`,
    );
  }

  /** The further states in a range. Those below it are passed over, and those above it are left for later. */
  within(range: CostRange): IterableIterator<State> {
    const { min, max } = checkedRange(range);
    const engine = this.#engine;
    const stopsAt = min > 0 ? (): boolean => this.#costsAtLeast(min) : undefined;
    return {
      next: (): IteratorResult<State> => {
        const node = this.#advance(engine, max, stopsAt);
        const done = node === NO_NODE;
        this.#isLooping = !done;
        if (done) engine.meter.report();
        return { done, value: done ? undefined : engine.tree.stateOf(node) } as IteratorResult<State>;
      },
      return: (): IteratorResult<State> => {
        this.#isLooping = false;
        return { done: true, value: undefined };
      },
      [Symbol.iterator](): IterableIterator<State> {
        return this;
      },
    };
  }

  [Symbol.iterator](): IterableIterator<State> {
    return this.within(ANY_COST);
  }

  /** Whether this state, or an equivalent one, has been visited so far. It does not search on, as `reaches` does. */
  has(state: State): boolean {
    return visitedNode(this.#active, state) !== NO_NODE;
  }

  /** Whether a state can be reached, searching on until it is visited. */
  reaches(state: State): boolean {
    return this.#reach(state) !== undefined;
  }

  /** The least cost of a state, searching on until it is visited; `undefined` if it cannot be reached. */
  costTo(state: State): number | undefined {
    const located = this.#reachCheaply(state);
    return located?.engine.costOf(located.node);
  }

  /** A path of that cost. It ends in the state as the search met it, which may be an equivalent one. */
  pathTo(state: State): State[] | undefined {
    const located = this.#reachCheaply(state);
    return located && walkTo(located.engine.tree, located.node).path;
  }

  #costsAtLeast(min: number): boolean {
    const { cost } = this;
    return cost >= min || !isBeyond(this.#engine.tree, this.#engine.current, min, cost);
  }

  #advance(engine: Engine<State, Label>, max: number, stopsAt?: (state: State) => boolean): number {
    const outer = this.#active;
    engine.meter.begin();
    engine.meter.catchUp();
    this.#active = engine;
    try {
      return engine.advance(max, stopsAt);
    } finally {
      engine.meter.isRunning = false;
      this.#active = outer;
      outer.meter.catchUp();
    }
  }

  #reach(state: State): NodeInEngine<State, Label> | undefined {
    let engine = this.#engine;
    const isInUse = this.#active.meter.isRunning || this.#isLooping;
    if (isInUse && visitedNode(engine, state) === NO_NODE) {
      if (this.#lookAhead === undefined) {
        this.#lookAhead = this.#makeEngine({ ...this.#space, progress: undefined }, this.#starts);
        engine.meter.shareWith(this.#lookAhead.meter);
      }
      engine = this.#lookAhead;
    }
    return this.#searchOn(engine, state);
  }

  /**
   * A* is sure of a state's least cost only if the state is a goal, or if the estimate never drops by more than a move
   * costs. A question about a given state says neither, so Dijkstra's algorithm answers it.
   */
  #reachCheaply(state: State): NodeInEngine<State, Label> | undefined {
    const estimate = this.#estimate;
    if (estimate === undefined) return this.#reach(state);
    if (this.#unguided === undefined) {
      const onlyDeadEnds = (each: State): number => (estimate(each) === Infinity ? Infinity : 0);
      this.#unguided = new CheapestFirst(this.#space, this.#starts, onlyDeadEnds);
      this.#engine.meter.shareWith(this.#unguided.meter);
    }
    return this.#searchOn(this.#unguided, state);
  }

  #searchOn(engine: Engine<State, Label>, state: State): NodeInEngine<State, Label> | undefined {
    if (visitedNode(engine, state) === NO_NODE) {
      this.#advance(engine, Infinity, () => engine.tree.nodeOf(state) === engine.current);
      engine.meter.report();
    }
    const node = visitedNode(engine, state);
    return node === NO_NODE ? undefined : { engine, node };
  }
}

function visitedNode<State, Label>(engine: Engine<State, Label>, state: State): number {
  const node = engine.tree.nodeOf(state);
  return node !== NO_NODE && (node === engine.current || engine.isVisited(node)) ? node : NO_NODE;
}

function checkedRange({ min = 0, max = Infinity }: CostRange): Required<CostRange> {
  if (typeof min !== "number" || typeof max !== "number" || Number.isNaN(min) || Number.isNaN(max)) {
    throw new RangeError(`A range cannot go from ${describe(min)} to ${describe(max)}: its ends must be numbers`);
  }
  return { min, max };
}
