import { checkedKey, isPassable } from "./checks.ts";
import { Column } from "./column.ts";
import { type Engine, NO_NODE, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { chooseQueue, type Queue } from "./queues.ts";
import { borrowGo, returnGo } from "./shared-go.ts";
import { type DenseDescription, type Go, type Key, startsOf } from "./space.ts";

const UNSEEN = 0;
const WAITING = 1;
const VISITED = 2;

/** Dijkstra's algorithm for states that are whole numbers below `size`. A state is its own node, so none is looked up. */
export class DenseCheapestFirst<Label> implements Engine<number, Label>, Tree<number, Label> {
  readonly tree: Tree<number, Label> = this;
  readonly keyOf: (state: number) => Key;
  current = NO_NODE;
  // `declare` spares these a first value of `undefined`, after which V8 would check their type at every use.
  declare readonly meter: Meter;
  declare private readonly costs: Int32Array | Float64Array;
  declare private readonly parents: Int32Array;
  declare private readonly marks: Uint8Array;
  declare private readonly queue: Queue;
  declare private readonly space: DenseDescription<Label>;
  private labels: Column<Label | undefined> | undefined;
  private currentCost = 0;
  private stored = 0;
  /** The state last taken from the queue. A range or the limit may have kept it from being visited. */
  private taken = NO_NODE;

  constructor(space: DenseDescription<Label>) {
    const { size, maxCost = Infinity } = space;
    this.keyOf = checkedKey(space);
    this.meter = new Meter(space, () => ({ stored: this.stored }));
    this.costs = size * maxCost < 2 ** 31 ? new Int32Array(size) : new Float64Array(size);
    this.parents = new Int32Array(size);
    this.marks = new Uint8Array(size);
    this.queue = chooseQueue(space);
    this.space = space;
    for (const start of startsOf(space)) this.receive(start, 0);
  }

  advance(max: number, stopsAt: (state: number) => boolean): number {
    const go = borrowGo<number, Label>(this);
    try {
      return this.visit(max, go, stopsAt);
    } finally {
      returnGo(go);
    }
  }

  private visit(max: number, go: Go<number, Label>, stopsAt: (state: number) => boolean): number {
    const { meter, queue, marks, costs } = this;
    const { moves } = this.space;
    for (;;) {
      if (meter.expanded < meter.states) {
        moves(this.current, go);
        meter.expanded++;
      }
      let state = this.taken;
      // A state that was queued again at a lower cost has left an entry behind.
      while (state < 0 || marks[state] === VISITED) {
        const entry = queue.pop();
        if (entry === undefined) return NO_NODE;
        state = entry;
      }
      this.taken = state;
      if (costs[state] > max) return NO_NODE;
      meter.countVisit();
      marks[state] = VISITED;
      this.current = state;
      this.currentCost = costs[state];
      if (stopsAt(state)) return state;
    }
  }

  /** Turns away most moves, in few enough words to be inlined. A bad state's mark is `undefined`, so it goes on. */
  receive(next: number, cost = 1, label?: Label): void {
    const isSeen = typeof next === "number" && this.marks[next] > UNSEEN;
    if (!(isSeen && cost >= 0 && this.costs[next] <= this.currentCost + cost)) this.improve(next, cost, label);
  }

  private improve(state: number, cost: number, label: Label | undefined): void {
    if (!isPassable(this.current, state, cost, this.space.maxCost)) return;
    if (typeof state === "number" && this.marks[state] === UNSEEN) this.stored++;
    else this.keyOf(state);
    const total = this.currentCost + cost;
    this.costs[state] = total;
    this.parents[state] = this.current;
    this.marks[state] = WAITING;
    if (label !== undefined) this.labels ??= new Column();
    this.labels?.set(state, label);
    this.queue.push(state, total);
  }

  isVisited(state: number): boolean {
    return this.marks[state] === VISITED;
  }

  costOf(state: number): number {
    return this.costs[state];
  }

  nodeOf(state: number): number | undefined {
    return this.marks[this.keyOf(state) as number] === UNSEEN ? undefined : state;
  }

  stateOf(node: number): number {
    return node;
  }

  parentOf(state: number): number {
    return this.parents[state];
  }

  labelOf(state: number): Label | undefined {
    return this.labels?.get(state);
  }
}
