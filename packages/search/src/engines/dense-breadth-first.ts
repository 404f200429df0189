import { checkIsNoMove, checkKeyBelow, isAllowedCost } from "../checks.ts";
import type { Description, Go } from "../space.ts";
import { Column } from "../storage/column.ts";
import { integers } from "../storage/typed-arrays.ts";
import { HashIndex } from "../values/value-map.ts";
import { Depths } from "./depths.ts";
import { atOnce, type Engine, NO_NODE, type Tree } from "./engine.ts";
import { Meter } from "./meter.ts";
import { borrowGo, returnGo } from "./shared-go.ts";

/** Added to a parent, so that even `NO_NODE` is stored as more than the 0 of an unseen state. */
const PARENT_BIAS = 2;
/** Moving the queue down is worth a call once it frees this many places. */
const WORTH_DROPPING = 4096;

/**
 * Breadth-first search for states that are whole numbers below `size`. A state is its own node, having a parent marks
 * it as seen, and the queue keeps little more than two layers, so it stays in the cache.
 */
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
  /** The states that have left the queue's front. The meter's counts, less this, are places in the queue. */
  private dropped = 0;
  /** For `isVisited`: the place in the order of each state that it has found waiting, so that it reads no part of the queue twice. */
  private turns: HashIndex | undefined;
  private turnsNoted = 0;

  constructor(space: Description<number, Label>, starts: readonly number[], size: number) {
    this.meter = new Meter(space, () => ({ stored: this.dropped + this.end }));
    this.parents = integers(size);
    this.queue = new Int32Array(size);
    this.space = space;
    for (const start of starts) this.receive(start);
  }

  advance(max: number, stopsAt: (state: number) => boolean = atOnce): number {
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

  /** Handles a plain move in little enough code to be inlined. A bad state reads as `undefined`, so it is checked. */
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
    this.turns ??= new HashIndex();
    for (let turn = Math.max(this.turnsNoted, meter.states); turn < dropped + this.end; turn++) {
      this.turns.set(this.queue[turn - dropped], turn);
    }
    this.turnsNoted = dropped + this.end;
    return (this.turns.get(state) ?? -1) < meter.states;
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
