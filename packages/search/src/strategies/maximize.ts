import { DepthFirst } from "../engines/depth-first.ts";
import { Meter } from "../engines/meter.ts";
import { type Step, stateOf, walkToStep } from "../engines/step.ts";
import { describe } from "../errors.ts";
import type { Walk } from "../found.ts";
import { type Space, type Stats, startsOf } from "../space.ts";

interface Objective<State> {
  /** What a state is worth if the search ends there; `-Infinity` where it may not end. */
  value: (state: State) => number;
  /** Never below the value of the state, or of any state after it. The closer it is, the less is searched. */
  bound?: (state: State) => number;
  /** Whether each state is searched only once, as is the default. Without this, only the current path is held. */
  remember?: boolean;
}

export interface Best<State, Label = unknown> extends Walk<State, Label> {
  readonly state: State;
  readonly value: number;
  readonly stats: Stats;
}

/**
 * Finds a reachable state of the greatest value, by depth-first branch and bound: a state whose bound is no more than
 * the best value so far is not expanded. Moves are tried in the order offered, so offer the promising ones first.
 *
 * @example maximize({ start: 1, moves: (n, go) => go((3 * n) % 7), value: (n) => n }).path; // [1, 3, 2, 6]
 */
export function maximize<State, Label = unknown>(space: Space<State, Label> & Objective<State>): Best<State, Label> {
  const { value: worthOf, bound: boundOf, remember = true } = space;
  const meter = new Meter(space, () => ({ stored: pass.stored }));
  const starts = startsOf<State, Label>(space);
  const pass: DepthFirst<State, Label> = new DepthFirst(space, starts, { avoid: remember ? "seen" : "path" }, meter);
  let best: Step<State, Label> | undefined;
  let bestValue = -Infinity;
  /**
   * For each depth of the current path, `bounds` holds that state's bound, and `ceilings` the least bound from the
   * start to there.
   */
  const bounds: number[] = [];
  const ceilings: number[] = [];
  for (let step = pass.advance(); step !== undefined; step = pass.advance()) {
    const state = stateOf(step);
    const bound = boundOf === undefined ? Infinity : checked("bound", boundOf(state), state);
    const { depth } = step;
    bounds[depth] = bound;
    ceilings[depth] = depth === 0 ? bound : Math.min(bound, ceilings[depth - 1]);
    if (best === undefined || bound > bestValue) {
      const value = checked("value", worthOf(state), state);
      if (value > ceilings[depth]) checkIsRounding(value, bounds, step);
      if (best === undefined || value > bestValue) {
        best = step;
        bestValue = value;
      }
    }
    if (bound <= bestValue) pass.skip();
  }
  meter.report();
  if (best === undefined) throw new RangeError("`maximize` needs at least one start");
  const { path, labels } = walkToStep(best);
  return { state: path[best.depth], value: bestValue, path, labels, stats: meter.stats };
}

function checked(name: string, number: number, state: unknown): number {
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  throw new RangeError(`State ${describe(state)} has the ${name} ${describe(number)}, which is not a number`);
}

/** Throws if a value is above a bound on the path to it, by more than the rounding of sums as large as those bounds. */
function checkIsRounding<State, Label>(value: number, bounds: readonly number[], end: Step<State, Label>): void {
  const magnitudes = [value, ...bounds.slice(0, end.depth + 1)].filter(Number.isFinite).map(Math.abs);
  const tolerance = (2 * end.depth + 2) * Number.EPSILON * magnitudes.reduce((a, b) => Math.max(a, b), 0);
  for (let step: Step<State, Label> | undefined = end; step !== undefined; step = step.previous) {
    const bound = bounds[step.depth];
    const isWhole = Number.isInteger(value) && Number.isInteger(bound);
    if (value <= bound + (isWhole ? 0 : tolerance)) continue;
    const broken =
      step === end ? `its bound of ${bound}` : `the bound of ${bound} of the earlier state ${describe(stateOf(step))}`;
    throw new RangeError(`State ${describe(stateOf(end))} has the value ${value}, above ${broken}`);
  }
}
