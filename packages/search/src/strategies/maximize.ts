import { DepthFirst } from "../engines/depth-first.ts";
import { Meter } from "../engines/meter.ts";
import { type Step, stateOf, walkToStep } from "../engines/step.ts";
import { describe } from "../errors.ts";
import type { Walk } from "../found.ts";
import { isTie } from "../rounding.ts";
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
  for (let step = pass.advance(); step !== undefined; step = pass.advance()) {
    const state = stateOf(step);
    const bound = boundOf === undefined ? Infinity : checked("bound", boundOf(state), state);
    if (best === undefined || bound > bestValue) {
      const value = checked("value", worthOf(state), state);
      if (value > bound) checkIsRounding(value, bound, step);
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

function checkIsRounding<State, Label>(value: number, bound: number, step: Step<State, Label>): void {
  if (isTie(value, bound, () => 2 * step.depth)) return;
  throw new RangeError(`State ${describe(stateOf(step))} has the value ${value}, above its bound of ${bound}`);
}
