// Breadth-first search for states that are whole numbers below `size`, such as the cells of a grid. It visits states in
// the same order as breadth-first.ts, but needs no store, because a state is its own node and indexes the arrays
// directly. A state has been seen if its entry in `parents` is not 0.
//
// The queue is one array. Between layers, the expanded states are dropped from its front, so the part in use holds
// little more than two layers and stays in the processor's cache. shared-go.ts explains why members are `private`.

import { checkIsNoMove, checkKeyBelow, isAllowedCost } from "../checks.ts";
import type { Description, Go } from "../space.ts";
import { Column } from "../storage/column.ts";
import { integers } from "../storage/typed-arrays.ts";
import { HashIndex } from "../values/hash-index.ts";
import { Depths } from "./depths.ts";
import { type Engine, NO_NODE, stopAtFirstState, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { borrowGo, returnGo } from "./shared-go.ts";

/**
 * This is added to each stored parent, so that even `NO_NODE` is stored as more than 0, which marks an unseen state.
 */
const PARENT_BIAS = 2;
/** The queue is moved to the front of its array only when that frees at least this many places. */
const WORTH_DROPPING = 4096;

export class DenseBreadthFirst<Label> implements Engine<number, Label>, Tree<number, Label> {
  readonly tree: Tree<number, Label> = this;
  readonly countsMoves = true;
  readonly depths: Depths = new Depths(this);
  current = NO_NODE;
  declare readonly meter: Meter;
  declare private readonly parents: Int32Array;
  declare private readonly queue: Int32Array;
  declare private readonly space: Description<number, Label>;
  private readonly labels = new Column<Label>();
  /** The layer being generated has this depth, and lies in the queue from `layerStart` to `end`. */
  private depth = 0;
  private layerStart = 0;
  private end = 0;
  /**
   * How many states have been dropped from the queue's front. Subtracting this from one of the meter's counts gives an
   * index into the queue.
   */
  private dropped = 0;
  /**
   * Maps a state to its position in the order of visits. Only `isVisited` fills it, with the states that are waiting at
   * the time, so that repeated calls read no part of the queue twice.
   */
  private visitOrder: HashIndex | undefined;
  private visitOrderEnd = 0;

  constructor(space: Description<number, Label>, starts: readonly number[], size: number) {
    this.meter = new Meter(space, () => ({ stored: this.dropped + this.end }));
    this.parents = integers(size);
    this.queue = new Int32Array(size);
    this.space = space;
    for (const start of starts) this.receive(start);
  }

  advance(max: number, stopsAt: (state: number) => boolean = stopAtFirstState): number {
    const go = borrowGo<number, Label>(this);
    try {
      for (; this.depth <= max; this.startLayer()) {
        const state = this.visitLayer(go, stopsAt);
        if (state !== NO_NODE || this.layerStart === this.end) return state;
      }
      return NO_NODE;
    } finally {
      returnGo(go);
      this.current = this.queue[this.firstWaiting() - 1] ?? NO_NODE;
    }
  }

  /** Generates the rest of the layer, and visits its states as they come. */
  private visitLayer(go: Go<number, Label>, stopsAt: (state: number) => boolean): number {
    const { meter } = this;
    const queue = this.queue;
    const layerStart = this.layerStart;
    const { moves } = this.space;
    let toVisit = this.firstWaiting();
    let toExpand = meter.expanded - this.dropped;
    for (;;) {
      if (toVisit === this.end) {
        if (toExpand === layerStart) return NO_NODE;
        this.current = queue[toExpand++];
        moves(this.current, go);
        meter.expanded++;
      }
      if (toVisit < this.end) {
        meter.countVisit();
        this.current = queue[toVisit++];
        if (stopsAt(this.current)) return this.current;
      }
    }
  }

  private startLayer(): void {
    if (this.layerStart >= WORTH_DROPPING) {
      this.queue.copyWithin(0, this.layerStart, this.end);
      this.dropped += this.layerStart;
      this.end -= this.layerStart;
    }
    this.layerStart = this.end;
    this.depth++;
  }

  private firstWaiting(): number {
    return this.meter.states - this.dropped;
  }

  /**
   * Handles a move without a cost or a label, in little enough code for V8 to inline. A state outside the array reads
   * as `undefined`, and so goes to `checkAndAdd`, as do the other moves.
   */
  receive(next: number, cost?: number, label?: Label): void {
    const mark = typeof next === "number" && cost === undefined && label === undefined ? this.parents[next] : undefined;
    if (mark === 0) this.add(next);
    else if (mark === undefined) this.checkAndAdd(next, cost, label);
  }

  private add(state: number): void {
    this.parents[state] = this.current + PARENT_BIAS;
    this.queue[this.end++] = state;
  }

  private checkAndAdd(state: number, cost: number | undefined, label: Label | undefined): void {
    const { maxCost } = this.space;
    if (cost !== undefined && !isAllowedCost(cost, maxCost)) checkIsNoMove(this.current, state, cost, maxCost);
    else if (this.nodeOf(state) === NO_NODE) {
      if (label !== undefined) this.labels.set(state, label);
      this.add(state);
    }
  }

  isVisited(state: number): boolean {
    const { meter } = this;
    const dropped = this.dropped;
    this.visitOrder ??= new HashIndex();
    for (let position = Math.max(this.visitOrderEnd, meter.states); position < dropped + this.end; position++) {
      this.visitOrder.set(this.queue[position - dropped], position);
    }
    this.visitOrderEnd = dropped + this.end;
    return (this.visitOrder.get(state) ?? -1) < meter.states;
  }

  costOf(state: number): number {
    if (state !== this.current) return this.depths.of(state);
    const lastVisited = this.firstWaiting() - 1;
    return lastVisited >= this.layerStart && this.queue[lastVisited] === state ? this.depth : this.depth - 1;
  }

  nodeOf(state: number): number {
    checkKeyBelow(this.space.size, state, state);
    return typeof state === "number" && this.parents[state] > 0 ? state : NO_NODE;
  }

  stateOf(node: number): number {
    return node;
  }

  checkUnchanged(): void {}

  parentOf(state: number): number {
    return this.parents[state] - PARENT_BIAS;
  }

  labelOf(state: number): Label | undefined {
    return this.labels.get(state);
  }
}
