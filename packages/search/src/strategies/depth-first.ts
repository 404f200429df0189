import { DepthFirst, type PassRules, type PathCallbacks } from "../engines/depth-first.ts";
import { Meter } from "../engines/meter.ts";
import { checkExactCost } from "../engines/result-checks.ts";
import { foundAtStep, type Step, stateOf, walkToStep } from "../engines/step.ts";
import type { Found } from "../found.ts";
import { type Description, type Estimated, type Space, type Stats, startsOf } from "../space.ts";

interface DepthFirstOptions<State> extends PathCallbacks<State> {
  /** Keeps out of the states on the current path only, and so follows every simple path. */
  allPaths?: boolean;
  /** The most moves in a path. A state that was first met deep is entered again by a shorter path, so none is missed. */
  maxDepth?: number;
}

/** Follows the first move of each state as far as it leads before trying the next. */
export function depthFirst<State, Label = unknown>(
  space: Space<State, Label> & DepthFirstOptions<State>,
): DepthFirstSearch<State, Label> {
  const { allPaths, maxDepth, enter, leave } = space;
  const avoid = allPaths ? "path" : maxDepth === undefined ? "seen" : "seenShallower";
  return new DepthFirstSearch<State, Label>(space, { avoid, maxDepth, enter, leave });
}

interface RememberOption {
  /**
   * Keeps the least cost at which each state was entered in this round, and drops a path that is no cheaper.
   * Without it only the current path is checked and held, and a state is searched once for every path to it.
   */
  remember?: boolean;
}

/** Searches depth first to 0 moves, then to 1, and so on, so the first goal is a nearest one. Every move counts as 1. */
export function iterativeDeepening<State, Label = unknown>(
  space: Space<State, Label> & RememberOption & { maxDepth?: number },
): DepthFirstSearch<State, Label> {
  const { remember, maxDepth } = space;
  const avoid = remember ? "seenCheaper" : "path";
  return new DepthFirstSearch<State, Label>(space, { avoid, maxDepth, unitCosts: true, bound: 0 });
}

/** Deepens by cost plus `estimate`. The first goal is a cheapest one if the estimate is never too high. */
export function idaStar<State, Label = unknown>(
  space: Space<State, Label> & RememberOption & Estimated<State>,
): DepthFirstSearch<State, Label> {
  const { remember, estimate } = space;
  return new DepthFirstSearch<State, Label>(space, { avoid: remember ? "seenCheaper" : "path", estimate, bound: 0 });
}

/** A depth-first search under way. Every method and loop carries on from where the last one stopped. */
export class DepthFirstSearch<State, Label = unknown> implements Iterable<State> {
  #pass: DepthFirst<State, Label>;
  readonly #meter: Meter;
  readonly #passWithin: (bound: number | undefined) => DepthFirst<State, Label>;

  /** With a `bound` in its rules, the search starts over under the next higher bound until no state exceeds it. */
  constructor(space: Description<State, Label>, rules: PassRules<State>) {
    const starts = startsOf(space);
    this.#meter = new Meter(space, () => ({ stored: this.#pass.stored }));
    this.#passWithin = (bound) => new DepthFirst(space, starts, { ...rules, bound }, this.#meter);
    this.#pass = this.#passWithin(rules.bound);
  }

  /** The cost of the current path. */
  get cost(): number {
    return this.#pass.current?.cost ?? 0;
  }

  /** The number of moves in the current path. */
  get depth(): number {
    return this.#pass.current?.depth ?? 0;
  }

  /** A copy of the current path, from its start to the state last visited. */
  get path(): State[] {
    return walkToStep(this.#pass.current).path;
  }

  get stats(): Stats {
    return this.#meter.stats;
  }

  /** Goes no further from the state last visited. */
  skip(): void {
    this.#pass.skip();
  }

  /** The next state that passes the test; `undefined` if there is none. */
  find(isGoal: (state: State) => boolean): Found<State, Label> | undefined {
    const step = this.#advance(isGoal);
    if (step !== undefined) this.#pass.checkEstimates(step);
    this.#meter.report();
    return step && foundAtStep(step);
  }

  [Symbol.iterator](): Iterator<State> {
    return {
      next: (): IteratorResult<State> => {
        const step = this.#advance(undefined);
        if (step === undefined) this.#meter.report();
        return { done: step === undefined, value: step && stateOf(step) } as IteratorResult<State>;
      },
    };
  }

  /** The next step whose state passes the test, if there is one. */
  #advance(isGoal: ((state: State) => boolean) | undefined): Step<State, Label> | undefined {
    this.#meter.begin();
    try {
      let step = this.#nextStep();
      while (step !== undefined && isGoal !== undefined && !isGoal(stateOf(step))) step = this.#nextStep();
      return step;
    } finally {
      this.#meter.isRunning = false;
    }
  }

  #nextStep(): Step<State, Label> | undefined {
    for (;;) {
      const step = this.#pass.advance();
      if (step !== undefined && step.cost > Number.MAX_SAFE_INTEGER) checkExactCost(stateOf(step), step.cost);
      if (step !== undefined || this.#pass.nextBound === Infinity) return step;
      this.#pass = this.#passWithin(this.#pass.nextBound);
    }
  }
}
