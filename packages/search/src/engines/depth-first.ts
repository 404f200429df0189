// One pass of depth-first search. `depthFirst` and `maximize` run one pass, and `iterativeDeepening` and `idaStar` run
// one for each bound. The steps that are still to be tried wait in an array rather than on the call stack, so a path
// may have any length.
//
// One rule decides whether a state is entered again. Each step has a rank, and is taken only if that is less than the
// rank with which its state was last entered. The rank is the depth for `avoid: "seenShallower"`, the cost for
// "seenCheaper", and otherwise 0. With "path", a state's rank is forgotten when the search backs out of it.

import { checkCount, checkedEstimate, checkIsNoMove, isAllowedCost } from "../checks.ts";
import { isTie } from "../rounding.ts";
import type { Description, Estimated, Go } from "../space.ts";
import { floats, grown } from "../storage/typed-arrays.ts";
import { chooseStore } from "../values/choose-store.ts";
import type { Store } from "../values/store.ts";
import { NO_NODE } from "./engine.ts";
import type { Meter } from "./meter.ts";
import { checkEstimateOnPath, isClearlyAbove } from "./result-checks.ts";
import { type Step, stateOf } from "./step.ts";

export interface PathCallbacks<State> {
  /** Called on stepping onto a state, just before it is visited. */
  enter?: (state: State) => void;
  /** Called on backing out of a state, once everything beyond it is done. */
  leave?: (state: State) => void;
}

export interface PassRules<State> extends PathCallbacks<State>, Estimated<State> {
  /**
   * Which states the pass keeps out of, besides those on the current path: no others ("path"), all that it has entered
   * ("seen"), or those that it has entered at no greater depth ("seenShallower") or cost ("seenCheaper").
   */
  avoid: "path" | "seen" | "seenShallower" | "seenCheaper";
  /** Counts every move as 1. */
  unitCosts?: boolean;
  maxDepth?: number;
  /** The most that cost plus estimate may be. */
  bound?: number;
}

/** A pass that avoids only its own path forgets the other states once it has numbered this many. */
const MOST_NUMBERED = 2 ** 14;

export class DepthFirst<State, Label> {
  current: Step<State, Label> | undefined = undefined;
  /** The least cost plus estimate that has exceeded `bound`. */
  nextBound = Infinity;
  #isExpansionDue = false;
  readonly #waiting: Step<State, Label>[] = [];
  #store: Store<State>;
  /** With `tree: true` no state is looked up, so every step's node is `NO_NODE`. */
  readonly #isTree: boolean;
  /** For each node, the least rank with which it was entered. A step is taken only if its own is less. */
  #ranks = floats(16).fill(Infinity);
  #entered = 0;
  readonly #space: Description<State, Label>;
  readonly #rules: PassRules<State>;
  readonly #meter: Meter;

  constructor(space: Description<State, Label>, starts: readonly State[], rules: PassRules<State>, meter: Meter) {
    checkCount("maxDepth", rules.maxDepth);
    this.#space = space;
    this.#rules = rules;
    this.#meter = meter;
    this.#isTree = Boolean(space.tree);
    this.#store = chooseStore(space, rules.avoid === "path");
    for (const start of starts) {
      if (this.#store.size === this.#store.add(start)) this.#offer(start, 0, undefined);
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

  /**
   * Throws if the path to a goal shows that an estimate was too high. No step on the path exceeded the bound, so the
   * path is walked only if the bound is above the goal's cost.
   */
  checkEstimates(goal: Step<State, Label>): void {
    const { estimate, bound = 0 } = this.#rules;
    if (estimate === undefined || !isClearlyAbove(bound, goal.cost)) return;
    for (let step: Step<State, Label> | undefined = goal; step !== undefined; step = step.previous) {
      const state = stateOf(step);
      checkEstimateOnPath(state, estimate(state), step.cost, goal.cost);
    }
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
    this.#store.checkUnchanged(step.node, step.kept);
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
    const isCrowded = !this.#isTree && this.#store.size > MOST_NUMBERED + 8 * (first + step.depth);
    if (isCrowded && this.#rules.avoid === "path") this.#forgetOtherStates(step);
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
    const store = this.#store;
    this.#waiting.push({ store, node, kept: store.keep(state), label, cost, depth, previous });
  }

  #nodeOf(state: State): number {
    if (this.#isTree) return NO_NODE;
    const node = this.#store.add(state);
    if (node === this.#ranks.length) this.#ranks = grown(this.#ranks).fill(Infinity, node);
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
    // Expanding a state at the bound can only reveal the next bound. When every move costs 1, the first such expansion
    // reveals it, so the others are skipped.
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

  /**
   * Moves the path and the waiting steps to a new store, so that memory grows with the depth and not with the number of
   * states visited.
   */
  #forgetOtherStates(current: Step<State, Label>): void {
    const renumber = (step: Step<State, Label>): void => {
      step.store.checkUnchanged(step.node, step.kept);
      step.node = this.#nodeOf(stateOf(step));
      step.store = this.#store;
    };
    this.#store = chooseStore(this.#space, true);
    this.#ranks.fill(Infinity);
    for (let step: Step<State, Label> | undefined = current; step !== undefined; step = step.previous) {
      renumber(step);
      this.#ranks[step.node] = 0;
    }
    this.#waiting.forEach(renumber);
  }
}
