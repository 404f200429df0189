// Dijkstra's algorithm for states that are whole numbers below `size`, such as the cells of a grid. It works as
// cheapest-first.ts does, but needs no store, because a state is its own node. Three arrays, indexed by state, hold the
// least cost so far, the parent, and a mark: unseen, waiting or visited. shared-go.ts explains why members are
// `private`.

import { checkIsNoMove, checkKeyBelow, isAllowedCost } from "../checks.ts";
import type { Description, Go } from "../space.ts";
import { chooseQueue } from "../storage/choose-queue.ts";
import { Column } from "../storage/column.ts";
import type { Queue } from "../storage/queue.ts";
import { Depths } from "./depths.ts";
import { type Engine, isBeyond, NO_NODE, stopAtFirstState, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { checkExactCost } from "./result-checks.ts";
import { borrowGo, returnGo } from "./shared-go.ts";

const UNSEEN = 0;
const WAITING = 1;
const VISITED = 2;

export class DenseCheapestFirst<Label> implements Engine<number, Label>, Tree<number, Label> {
  readonly tree: Tree<number, Label> = this;
  readonly depths: Depths = new Depths(this);
  current = NO_NODE;
  declare readonly meter: Meter;
  declare private readonly costs: Int32Array | Float64Array;
  declare private readonly parents: Int32Array;
  declare private readonly marks: Uint8Array;
  declare private readonly queue: Queue;
  declare private readonly space: Description<number, Label>;
  private labels: Column<Label | undefined> | undefined;
  private currentCost = 0;
  private stored = 0;
  /** The state last taken from the queue. A range or the limit may have kept it from being visited. */
  private taken = NO_NODE;

  constructor(space: Description<number, Label>, starts: readonly number[], size: number) {
    const { maxCost = Infinity } = space;
    this.meter = new Meter(space, () => ({ stored: this.stored }));
    this.costs = size * maxCost < 2 ** 31 ? new Int32Array(size) : new Float64Array(size);
    this.parents = new Int32Array(size);
    this.marks = new Uint8Array(size);
    this.queue = chooseQueue(space);
    this.space = space;
    for (const start of starts) this.receive(start, 0);
  }

  advance(max: number, stopsAt: (state: number) => boolean = stopAtFirstState): number {
    const go = borrowGo<number, Label>(this);
    try {
      return this.visit(max, go, stopsAt);
    } finally {
      returnGo(go);
    }
  }

  private visit(max: number, go: Go<number, Label>, stopsAt: (state: number) => boolean): number {
    const { meter } = this;
    const queue = this.queue;
    const marks = this.marks;
    const costs = this.costs;
    const { moves } = this.space;
    const plainUpTo = Math.min(max, Number.MAX_SAFE_INTEGER);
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
      if (costs[state] > plainUpTo) {
        if (isBeyond(this, state, costs[state], max)) return NO_NODE;
        checkExactCost(state, costs[state]);
      }
      meter.countVisit();
      marks[state] = VISITED;
      this.current = state;
      this.currentCost = costs[state];
      if (stopsAt(state)) return state;
    }
  }

  /**
   * Most moves improve on nothing, and this rejects them in little enough code for V8 to inline. A state outside the
   * arrays has the mark `undefined`, so it goes on to `improve`, which throws.
   */
  receive(next: number, cost = 1, label?: Label): void {
    const isSeen = typeof next === "number" && typeof cost === "number" && this.marks[next] > UNSEEN;
    if (!(isSeen && cost >= 0 && this.costs[next] <= this.currentCost + cost)) this.improve(next, cost, label);
  }

  private improve(state: number, cost: number, label: Label | undefined): void {
    const mark = typeof state === "number" ? this.marks[state] : undefined;
    if (mark === undefined || !isAllowedCost(cost, this.space.maxCost)) {
      this.refuse(state, cost);
      return;
    }
    if (mark === UNSEEN) this.stored++;
    const total = this.currentCost + cost;
    this.costs[state] = total;
    this.parents[state] = this.current;
    this.marks[state] = WAITING;
    if (label !== undefined || this.labels !== undefined) this.setLabel(state, label);
    this.queue.push(state, total);
  }

  /** Throws, unless the cost is infinite. */
  private refuse(state: number, cost: number): void {
    const { size, maxCost } = this.space;
    if (isAllowedCost(cost, maxCost)) checkKeyBelow(size, state, state);
    else checkIsNoMove(this.current, state, cost, maxCost);
  }

  private setLabel(state: number, label: Label | undefined): void {
    this.labels ??= new Column();
    this.labels.set(state, label);
  }

  isVisited(state: number): boolean {
    return this.marks[state] === VISITED;
  }

  costOf(state: number): number {
    return this.costs[state];
  }

  nodeOf(state: number): number {
    checkKeyBelow(this.space.size, state, state);
    return typeof state === "number" && this.marks[state] > UNSEEN ? state : NO_NODE;
  }

  stateOf(node: number): number {
    return node;
  }

  checkUnchanged(): void {}

  parentOf(state: number): number {
    return this.parents[state];
  }

  labelOf(state: number): Label | undefined {
    return this.labels?.get(state);
  }
}
