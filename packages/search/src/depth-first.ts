import type { Found } from "./found.ts";
import { Meter } from "./meter.ts";
import { type Description, type Space, type Stats, startsOf } from "./space.ts";
import { type Events, foundAt, type Rules, routeTo, type Step, Walk } from "./walk.ts";

interface Options<State> extends Events<State> {
  /** Keeps out of the states on the current path only, and so follows every simple path. */
  allPaths?: boolean;
  /** The most moves in a path. A state that was first met deep is entered again by a shorter path, so none is missed. */
  maxDepth?: number;
}

/** Follows the first move of each state as far as it leads before trying the next. */
export function depthFirst<State, Label = unknown>(
  space: Space<State, Label> & Options<State>,
): DepthFirstSearch<State, Label> {
  const { allPaths, maxDepth, enter, leave } = space;
  const avoid = allPaths ? "path" : maxDepth === undefined ? "seen" : "seenShallower";
  return new DepthFirstSearch<State, Label>(space, { avoid, maxDepth, enter, leave });
}

/** A depth-first search under way. Every method and loop carries on from where the last one stopped. */
export class DepthFirstSearch<State, Label = unknown> implements Iterable<State> {
  private walk: Walk<State, Label>;
  private readonly meter: Meter;
  private readonly walkWithin: (bound: number | undefined) => Walk<State, Label>;

  /** With a `bound` in its rules, the search starts over under the next higher bound until none turns a state away. */
  constructor(space: Description<State, Label>, rules: Rules<State>) {
    const starts = startsOf(space);
    this.meter = new Meter(space, () => ({ stored: this.walk.stored }));
    this.walkWithin = (bound) => new Walk(space, starts, { ...rules, bound }, this.meter);
    this.walk = this.walkWithin(rules.bound);
  }

  /** The cost of the current path. */
  get cost(): number {
    return this.walk.current?.cost ?? 0;
  }

  /** The number of moves in the current path. */
  get depth(): number {
    return this.walk.current?.depth ?? 0;
  }

  /** A copy of the current path, from its start to the state last visited. */
  get path(): State[] {
    return routeTo(this.walk.current).path;
  }

  get stats(): Stats {
    return this.meter.stats;
  }

  /** Goes no further from the state last visited. */
  skip(): void {
    this.walk.skip();
  }

  /** The next state that passes the test; `undefined` if there is none. */
  find(isGoal: (state: State) => boolean): Found<State, Label> | undefined {
    let step = this.nextStep();
    while (step !== undefined && !isGoal(step.state)) step = this.nextStep();
    this.meter.report();
    return step && foundAt(step);
  }

  [Symbol.iterator](): Iterator<State> {
    return {
      next: (): IteratorResult<State> => {
        const step = this.nextStep();
        if (step === undefined) this.meter.report();
        return { done: step === undefined, value: step?.state } as IteratorResult<State>;
      },
    };
  }

  private nextStep(): Step<State, Label> | undefined {
    for (;;) {
      const step = this.walk.advance();
      if (step !== undefined || this.walk.nextBound === Infinity) return step;
      this.walk = this.walkWithin(this.walk.nextBound);
    }
  }
}
