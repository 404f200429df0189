import { BreadthFirst, type GoalTestTiming } from "../engines/breadth-first.ts";
import { CheapestFirst } from "../engines/cheapest-first.ts";
import { DenseBreadthFirst } from "../engines/dense-breadth-first.ts";
import { DenseCheapestFirst } from "../engines/dense-cheapest-first.ts";
import { denseSizeOf } from "../engines/dense-size.ts";
import type { Engine } from "../engines/engine.ts";
import type { Description, Estimated, Space } from "../space.ts";
import { Search } from "./search.ts";

/**
 * Visits states in order of the fewest moves. Every move counts as 1.
 *
 * @example breadthFirst({ start: [0, 0], moves: ([x, y], go) => go([x + 1, y + 2]) }).costTo([3, 6]); // 3
 */
export function breadthFirst<State, Label = unknown>(
  space: Space<State, Label> & GoalTestTiming,
): Search<State, Label> {
  return new Search<State, Label>(breadthFirstEngine, space);
}

/**
 * Dijkstra's algorithm: visits states in order of the least total cost.
 *
 * @example cheapestFirst({ start: 1, moves: (n, go) => go(2 * n, n) }).costTo(8); // 7
 */
export function cheapestFirst<State, Label = unknown>(space: Space<State, Label>): Search<State, Label> {
  return new Search<State, Label>(cheapestFirstEngine, space);
}

/**
 * Visits states in order of cost plus `estimate`, which is also what a range's `max` bounds. The first goal is a
 * cheapest one if the estimate is never too high. Where it drops by more than a move costs, a state may come twice.
 *
 * @example aStar({ start: 0, moves: (n, go) => go(n + 1), estimate: (n) => Math.abs(9 - n) }).find((n) => n === 9);
 */
export function aStar<State, Label = unknown>(space: Space<State, Label> & Estimated<State>): Search<State, Label> {
  const { estimate } = space;
  return new Search<State, Label>((each, starts) => new CheapestFirst(each, starts, estimate), space, estimate);
}

function breadthFirstEngine<State, Label>(
  space: Description<State, Label> & GoalTestTiming,
  starts: readonly State[],
): Engine<State, Label> {
  const size = space.testOn === "expansion" ? undefined : denseSizeOf(space, starts);
  if (size === undefined) return new BreadthFirst(space, starts);
  return new DenseBreadthFirst(space as never, starts as never, size) as never;
}

function cheapestFirstEngine<State, Label>(
  space: Description<State, Label>,
  starts: readonly State[],
): Engine<State, Label> {
  const size = denseSizeOf(space, starts);
  if (size === undefined) return new CheapestFirst(space, starts);
  return new DenseCheapestFirst(space as never, starts as never, size) as never;
}
