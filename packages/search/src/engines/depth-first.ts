import { checkCount, checkedEstimate, checkIsNoMove, checkKeyIsDefined, isAllowedCost } from "../checks.ts";
import { isTie } from "../rounding.ts";
import type { Description, Estimated, Go, Identity } from "../space.ts";
import { HashIndex } from "../storage/hash-index.ts";
import { doubled, floats } from "../storage/typed-arrays.ts";
import { ValueTable } from "../values/value-table.ts";
import { chooseNumbering, type Numbering } from "./choose-storage.ts";
import { NO_NODE } from "./engine.ts";
import { Keys } from "./keys.ts";
import type { Meter } from "./meter.ts";
import { type Step, stateOf } from "./step.ts";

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

/** A pass that avoids only its own path forgets the other states once it has numbered this many. */
const MOST_NUMBERED = 2 ** 14;

/** One depth-first pass, on a stack of its own so that no path is too long. */
export class DepthFirst<State, Label> {
  current: Step<State, Label> | undefined = undefined;
  /** The least cost plus estimate that has exceeded `bound`. */
  nextBound = Infinity;
  #isExpansionDue = false;
  readonly #waiting: Step<State, Label>[] = [];
  /** A space that is a tree has none. */
  #numbering: Numbering<State> | undefined;
  #values: ValueTable<State> | undefined;
  /** For each node, the least rank with which it was entered. A step is taken only if its own is less. */
  #ranks = floats(16).fill(Infinity);
  #entered = 0;
  readonly #space: Description<State, Label>;
  readonly #rules: Rules<State>;
  readonly #meter: Meter;

  constructor(space: Description<State, Label>, starts: readonly State[], rules: Rules<State>, meter: Meter) {
    checkCount("maxDepth", rules.maxDepth);
    this.#space = space;
    this.#rules = rules;
    this.#meter = meter;
    if (!space.tree) this.#startNumbering(starts[0]);
    for (const start of starts) {
      const unused = this.#numbering?.size;
      if (this.#numbering?.add(start) === unused) this.#offer(start, 0, undefined);
    }
    this.#waiting.reverse();
  }

  get stored(): number {
    const path = this.current === undefined ? 0 : this.current.depth + 1;
    return this.#waiting.length + Math.max(this.#entered, path);
  }

  /** Leaves the current state unexpanded. */
  skip(): void {
    this.#isExpansionDue = false;
  }

  advance(): Step<State, Label> | undefined {
    const waiting = this.#waiting;
    if (this.#isExpansionDue) this.#expand(this.current as Step<State, Label>);
    while (waiting.length > 0 && this.#wasReachedSince(waiting[waiting.length - 1])) waiting.pop();
    if (waiting.length === 0) {
      this.#backUpTo(undefined);
      return undefined;
    }
    const step = waiting[waiting.length - 1];
    this.#backUpTo(step.previous);
    if (this.#numbering instanceof Keys) this.#numbering.checkUnchanged(step.node, step.state as State);
    this.#meter.countVisit();
    waiting.pop();
    this.#enter(step);
    return step;
  }

  readonly #go: Go<State, Label> = (next, cost = 1, label) => {
    const from = this.current as Step<State, Label>;
    const { maxCost } = this.#space;
    if (isAllowedCost(cost, maxCost)) this.#offer(next, from.cost + (this.#rules.unitCosts ? 1 : cost), label);
    else checkIsNoMove(stateOf(from), next, cost, maxCost);
  };

  #expand(step: Step<State, Label>): void {
    const waiting = this.#waiting;
    const first = waiting.length;
    const isCrowded = this.#numbering !== undefined && this.#numbering.size > MOST_NUMBERED + 8 * (first + step.depth);
    if (isCrowded && this.#rules.avoid === "path") this.#forgetOtherStates();
    try {
      this.#space.moves(stateOf(step), this.#go);
    } catch (error) {
      // The state is expanded again if the search goes on.
      waiting.length = first;
      throw error;
    }
    this.#meter.expanded++;
    this.#isExpansionDue = false;
    // The first move offered is the first to be tried, so it goes on top.
    for (let low = first, high = waiting.length - 1; low < high; low++, high--) {
      const lower = waiting[low];
      waiting[low] = waiting[high];
      waiting[high] = lower;
    }
  }

  #offer(state: State, cost: number, label: Label | undefined): void {
    const previous = this.current;
    const depth = previous === undefined ? 0 : previous.depth + 1;
    const node = this.#nodeOf(state);
    if (node !== NO_NODE && this.#ranks[node] <= this.#rankOf(depth, cost)) return;
    const { estimate, bound } = this.#rules;
    if (bound !== undefined) {
      const total = estimate === undefined ? cost : cost + checkedEstimate(estimate, state);
      if (total > bound && !isTie(total, bound, () => 2 * depth)) {
        this.nextBound = Math.min(this.nextBound, total);
        return;
      }
    }
    const values = this.#values;
    const { copy } = this.#space;
    if (values !== undefined) checkKeyIsDefined(state, state);
    const kept = values !== undefined ? undefined : copy === undefined ? state : copy(state);
    this.#waiting.push({ node, values, state: kept, label, cost, depth, previous });
  }

  #nodeOf(state: State): number {
    if (this.#numbering === undefined) return NO_NODE;
    const node = this.#numbering.add(state);
    if (node === this.#ranks.length) this.#ranks = doubled(this.#ranks).fill(Infinity, node);
    return node;
  }

  #rankOf(depth: number, cost: number): number {
    const { avoid } = this.#rules;
    return avoid === "seenShallower" ? depth : avoid === "seenCheaper" ? cost : 0;
  }

  /** Whether a waiting step's state has been entered by another path that is as good. */
  #wasReachedSince({ node, depth, cost }: Step<State, Label>): boolean {
    return node !== NO_NODE && this.#rules.avoid !== "path" && this.#ranks[node] <= this.#rankOf(depth, cost);
  }

  #enter(step: Step<State, Label>): void {
    const { avoid, unitCosts, maxDepth, enter } = this.#rules;
    if (step.node !== NO_NODE) {
      if (avoid !== "path" && this.#ranks[step.node] === Infinity) this.#entered++;
      this.#ranks[step.node] = this.#rankOf(step.depth, step.cost);
    }
    this.current = step;
    // At the bound, expanding can only reveal the next bound, and with moves of 1 that is known after the first time.
    const isAtBound = unitCosts && this.nextBound === step.cost + 1;
    this.#isExpansionDue = step.depth !== maxDepth && !isAtBound;
    enter?.(stateOf(step));
  }

  #backUpTo(ancestor: Step<State, Label> | undefined): void {
    const { avoid, leave } = this.#rules;
    for (let step = this.current; step !== ancestor && step !== undefined; step = step.previous) {
      leave?.(stateOf(step));
      if (avoid === "path" && step.node !== NO_NODE) this.#ranks[step.node] = Infinity;
      this.current = step.previous;
    }
  }

  #startNumbering(first: State | undefined): void {
    const space = this.#space;
    // A table for one path is small and often replaced, so it gets no array of `size` places.
    const identity: Identity<State> = this.#rules.avoid === "path" ? { ...space, index: () => new HashIndex() } : space;
    this.#numbering = chooseNumbering(identity, first);
    this.#values = this.#numbering instanceof ValueTable ? this.#numbering : undefined;
  }

  /** Moves the path and the waiting steps to a new table, so that memory follows the depth and not the work. */
  #forgetOtherStates(): void {
    const old = this.#numbering;
    const renumbered = (step: Step<State, Label>): number => {
      const state = stateOf(step);
      if (old instanceof Keys) old.checkUnchanged(step.node, state);
      step.node = this.#nodeOf(state);
      step.values = this.#values;
      return step.node;
    };
    if (this.#values === undefined) this.#startNumbering(undefined);
    else this.#numbering = this.#values = new ValueTable();
    this.#ranks.fill(Infinity);
    for (let step = this.current; step !== undefined; step = step.previous) {
      const node = renumbered(step);
      this.#ranks[node] = 0;
    }
    for (const step of this.#waiting) renumbered(step);
  }
}
