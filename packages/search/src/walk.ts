import { BitSet } from "@switchback/bitset";
import { checkCount, checkedEstimate, checkedKey, isPassable } from "./checks.ts";
import { type Found, LazyFound, type Route } from "./found.ts";
import { chooseIndex, type Index, LARGEST_DENSE_SIZE } from "./indexes.ts";
import type { Meter } from "./meter.ts";
import type { Description, Estimated, Go, Key } from "./space.ts";

/** The end of a path. Steps never change, so a result can keep one and rebuild its path long after. */
export interface Step<State, Label> {
  readonly state: State;
  readonly key: Key;
  readonly label: Label | undefined;
  readonly cost: number;
  readonly depth: number;
  readonly previous: Step<State, Label> | undefined;
}

export interface Events<State> {
  /** Called on stepping onto a state, just before it is visited. */
  enter?: (state: State) => void;
  /** Called on backing out of a state, once everything beyond it is done. */
  leave?: (state: State) => void;
}

export interface Rules<State> extends Events<State>, Estimated<State> {
  /** Besides the states on the path, which to keep out of: none, all seen, or those seen as shallow or as cheap. */
  avoid: "path" | "seen" | "seenShallower" | "seenCheaper";
  /** Counts every move as 1. */
  unitCosts?: boolean;
  maxDepth?: number;
  /** The most that cost plus estimate may be. */
  bound?: number;
}

interface KeySet {
  has(key: Key): boolean;
  add(key: Key): void;
  delete(key: Key): void;
}

/** One depth-first pass, on a stack of its own so that no path is too long. */
export class Walk<State, Label> {
  current: Step<State, Label> | undefined = undefined;
  /** The least cost plus estimate that `bound` has turned away. */
  nextBound = Infinity;
  private isExpansionDue = false;
  private readonly waiting: Step<State, Label>[] = [];
  private readonly keyOf: (state: State) => Key;
  private readonly onPath: KeySet | undefined;
  /** For each key seen, its place in `records`, which holds the least depth or cost at which it was entered. */
  private readonly seen: Index | undefined;
  private readonly records: number[] = [];
  private readonly space: Description<State, Label>;
  private readonly rules: Rules<State>;
  private readonly meter: Meter;

  constructor(space: Description<State, Label>, starts: readonly State[], rules: Rules<State>, meter: Meter) {
    checkCount("maxDepth", rules.maxDepth);
    this.space = space;
    this.rules = rules;
    this.meter = meter;
    this.keyOf = space.tree ? () => 0 : checkedKey(space);
    const fitsBits = space.size !== undefined && space.size <= LARGEST_DENSE_SIZE;
    this.onPath = space.tree || rules.avoid !== "path" ? undefined : fitsBits ? new BitSet() : new Set();
    this.seen = space.tree || rules.avoid === "path" ? undefined : chooseIndex(space);
    for (const start of space.tree ? starts : distinct(starts, this.keyOf)) this.offer(start, 0, undefined);
    this.waiting.reverse();
  }

  get stored(): number {
    const path = this.current === undefined ? 0 : this.current.depth + 1;
    return this.waiting.length + Math.max(this.records.length, path);
  }

  /** Leaves the current state unexpanded. */
  skip(): void {
    this.isExpansionDue = false;
  }

  advance(): Step<State, Label> | undefined {
    const { waiting } = this;
    if (this.isExpansionDue) this.expand(this.current as Step<State, Label>);
    while (waiting.length > 0 && this.isOutdone(waiting[waiting.length - 1])) waiting.pop();
    if (waiting.length === 0) {
      this.backUpTo(undefined);
      return undefined;
    }
    const step = waiting[waiting.length - 1];
    this.backUpTo(step.previous);
    this.meter.countVisit();
    waiting.pop();
    this.enter(step);
    return step;
  }

  private readonly go: Go<State, Label> = (next, cost = 1, label) => {
    const from = this.current as Step<State, Label>;
    if (!isPassable(from.state, next, cost, this.space.maxCost)) return;
    this.offer(next, from.cost + (this.rules.unitCosts ? 1 : cost), label);
  };

  private expand(step: Step<State, Label>): void {
    const { waiting } = this;
    const first = waiting.length;
    this.space.moves(step.state, this.go);
    this.meter.expanded++;
    this.isExpansionDue = false;
    // The first move offered is the first to be tried, so it goes on top.
    for (let low = first, high = waiting.length - 1; low < high; low++, high--) {
      const lower = waiting[low];
      waiting[low] = waiting[high];
      waiting[high] = lower;
    }
  }

  private offer(state: State, cost: number, label: Label | undefined): void {
    const key = this.keyOf(state);
    if (this.onPath?.has(key)) return;
    const { estimate, bound } = this.rules;
    const total = estimate === undefined ? cost : cost + checkedEstimate(estimate, state);
    const previous = this.current;
    const step = { state, key, label, cost, depth: previous === undefined ? 0 : previous.depth + 1, previous };
    if (this.isOutdone(step)) return;
    if (bound !== undefined && total > bound) {
      this.nextBound = Math.min(this.nextBound, total);
      return;
    }
    if (this.space.copy !== undefined) step.state = this.space.copy(state);
    this.waiting.push(step);
  }

  private isOutdone(step: Step<State, Label>): boolean {
    const place = this.seen?.get(step.key);
    return place !== undefined && this.records[place] <= this.recordOf(step);
  }

  private recordOf(step: Step<State, Label>): number {
    const { avoid } = this.rules;
    return avoid === "seen" ? 0 : avoid === "seenShallower" ? step.depth : step.cost;
  }

  private enter(step: Step<State, Label>): void {
    this.onPath?.add(step.key);
    if (this.seen !== undefined) {
      const place = this.seen.get(step.key) ?? this.records.length;
      this.seen.set(step.key, place);
      this.records[place] = this.recordOf(step);
    }
    this.current = step;
    // At the bound, expanding can only reveal the next bound, and with moves of 1 that is known after the first time.
    const isAtBound = this.rules.unitCosts && this.nextBound === step.cost + 1;
    this.isExpansionDue = step.depth !== this.rules.maxDepth && !isAtBound;
    this.rules.enter?.(step.state);
  }

  private backUpTo(ancestor: Step<State, Label> | undefined): void {
    for (let step = this.current; step !== ancestor && step !== undefined; step = step.previous) {
      this.rules.leave?.(step.state);
      this.onPath?.delete(step.key);
      this.current = step.previous;
    }
  }
}

function distinct<State>(states: readonly State[], keyOf: (state: State) => Key): State[] {
  const keys = new Set<Key>();
  return states.filter((state) => keys.size < keys.add(keyOf(state)).size);
}

export function routeTo<State, Label>(end: Step<State, Label> | undefined): Route<State, Label> {
  const steps: Step<State, Label>[] = [];
  for (let step = end; step !== undefined; step = step.previous) steps.push(step);
  steps.reverse();
  return { path: steps.map((step) => step.state), labels: steps.slice(1).map((step) => step.label as Label) };
}

export function foundAt<State, Label>(step: Step<State, Label>): Found<State, Label> {
  return new LazyFound(step.state, step.cost, () => routeTo(step));
}
