import { checkedKey, isPassable } from "./checks.ts";
import { type Engine, NO_NODE, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { chooseQueue, type Queue } from "./queues.ts";
import { type DenseDescription, type Go, type Key, oneOrMany } from "./space.ts";

const UNSEEN = 0;
const WAITING = -1;

/** Dijkstra's algorithm for states that are whole numbers below `size`. A state is its own node, so none is looked up. */
export class DenseCheapestFirst<Label> implements Engine<number, Label>, Tree<number, Label> {
  readonly tree: Tree<number, Label> = this;
  readonly keyOf: (state: number) => Key;
  current = NO_NODE;
  // `declare` spares these a first value of `undefined`, after which V8 would check their type at every use.
  declare readonly meter: Meter;
  declare private readonly costs: Float64Array;
  declare private readonly parents: Int32Array;
  /** `UNSEEN`, `WAITING`, or for a visited state its depth plus one. */
  declare private readonly levels: Int32Array;
  declare private readonly queue: Queue;
  declare private readonly space: DenseDescription<Label>;
  private readonly labels: (Label | undefined)[] = [];
  private currentCost = 0;
  private stored = 0;

  constructor(space: DenseDescription<Label>) {
    this.keyOf = checkedKey(space);
    this.meter = new Meter(space, () => ({ stored: this.stored }));
    this.costs = new Float64Array(space.size);
    this.parents = new Int32Array(space.size);
    this.levels = new Int32Array(space.size);
    this.queue = chooseQueue(space);
    this.space = space;
    for (const start of oneOrMany("start", space.start, space.starts)) this.go(start, 0);
  }

  advance(max: number, stopsAt?: (state: number) => boolean): number {
    const { meter, queue, levels, go } = this;
    const { moves } = this.space;
    for (;;) {
      if (meter.expanded < meter.states) {
        moves(this.current, go);
        meter.expanded++;
      }
      let state = queue.peek();
      // A state that was queued again at a lower cost has left an entry behind.
      for (; state !== undefined && levels[state] !== WAITING; state = queue.peek()) queue.pop();
      if (state === undefined || this.costs[state] > max) return NO_NODE;
      meter.countVisit();
      queue.pop();
      const parent = this.parents[state];
      levels[state] = parent === NO_NODE ? 1 : levels[parent] + 1;
      this.current = state;
      this.currentCost = this.costs[state];
      if (stopsAt === undefined || stopsAt(state)) return state;
    }
  }

  /** Turns away most moves at once. An unseen state reads as 0 and a bad one as `undefined`, so both go on. */
  private readonly go: Go<number, Label> = (next, cost = 1, label) => {
    const known = typeof next === "number" ? this.costs[next] : 0;
    if (!(known > 0 && cost >= 0 && known <= this.currentCost + cost)) this.offer(next, cost, label);
  };

  private offer(state: number, cost: number, label: Label | undefined): void {
    if (!isPassable(this.current, state, cost, this.space.maxCost)) return;
    const total = this.currentCost + cost;
    if (typeof state === "number" && this.levels[state] === UNSEEN) this.stored++;
    else if (this.costs[this.keyOf(state) as number] <= total) return;
    this.costs[state] = total;
    this.parents[state] = this.current;
    this.levels[state] = WAITING;
    if (label !== undefined || state < this.labels.length) this.labels[state] = label;
    this.queue.push(state, total);
  }

  isVisited(state: number): boolean {
    return this.levels[state] > 0;
  }

  costOf(state: number): number {
    return this.costs[state];
  }

  depthOf(state: number): number {
    return this.levels[state] - 1;
  }

  nodeOf(state: number): number | undefined {
    return this.levels[this.keyOf(state) as number] === UNSEEN ? undefined : state;
  }

  stateOf(node: number): number {
    return node;
  }

  parentOf(state: number): number {
    return this.parents[state];
  }

  labelOf(state: number): Label | undefined {
    return this.labels[state];
  }
}
