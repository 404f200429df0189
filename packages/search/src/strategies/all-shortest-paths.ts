// A move is tight if it reaches its target at the target's least cost. The cheapest paths are made of tight moves
// alone, so Dijkstra's algorithm records those that may be tight, and they are followed backwards from the goals.

import { CheapestFirst } from "../engines/cheapest-first.ts";
import { NO_NODE } from "../engines/engine.ts";
import { type MoveFilter, MoveList } from "../engines/move-list.ts";
import type { Found } from "../found.ts";
import { isTie, LARGEST_ROUNDING } from "../rounding.ts";
import { type Description, type Go, type Moves, type Space, startsOf } from "../space.ts";
import { DepthFirstSearch } from "./depth-first.ts";

/** All the cheapest paths to a goal. A loop over this yields them one at a time. */
export interface ShortestPaths<State, Label = unknown> extends Iterable<Found<State, Label>> {
  readonly cost: number;
  readonly count: bigint;
  /** The states that lie on any of them, one for each key. */
  readonly states: State[];
}

/**
 * Finds every cheapest path from a start to a goal; `undefined` if there is none. A path ends at its first goal, and
 * two moves between the same states make two paths. Throws if a loop that costs nothing makes them endless.
 *
 * @example allShortestPaths({ start: 0, moves: (n, go) => [go(n + 1), go(n + 2)] }, (n) => n === 3)?.count; // 2n
 */
export function allShortestPaths<State, Label = unknown>(
  space: Space<State, Label>,
  isGoal: (state: State) => boolean,
): ShortestPaths<State, Label> | undefined {
  const { engine, goals, list } = searchToGoals<State, Label>(space, isGoal);
  if (goals.length === 0) return undefined;
  const { tree } = engine;
  const isTight: MoveFilter = (source, target, total) =>
    isTie(total, engine.costOf(target), () => tree.depths.of(source) + tree.depths.of(target));
  const { useful, total } = list.countPaths(tree, goals, isTight);
  const nodes = useful.toSorted((a, b) => a - b);
  return {
    cost: engine.costOf(goals[0]),
    count: total,
    states: nodes.map((node) => tree.stateOf(node)),
    [Symbol.iterator]: () => eachPath<State, Label>(space, isGoal, engine, new Set(nodes), isTight),
  };
}

/** Visits every state that costs no more than the cheapest goal. */
function searchToGoals<State, Label>(
  space: Description<State, Label>,
  isGoal: (state: State) => boolean,
): { engine: CheapestFirst<State, Label>; goals: number[]; list: MoveList } {
  const goals: number[] = [];
  const list = new MoveList();
  const record: Go<State, Label> = (next, cost = 1, label) => {
    const node = engine.receive(next, cost, label);
    const total = engine.costOf(engine.current) + cost;
    if (node !== NO_NODE && total <= engine.costOf(node) * (1 + LARGEST_ROUNDING))
      list.add(engine.current, node, total);
  };
  const moves: Moves<State, Label> = (state) => goals.at(-1) === engine.current || space.moves(state, record);
  const { key, copy, size, maxCost, index, queue, limit, progress } = space;
  const recording = { moves, key, copy, size, maxCost, index, queue, limit, progress };
  const engine: CheapestFirst<State, Label> = new CheapestFirst(recording, startsOf(space));
  let goal = engine.advance(Infinity, isGoal);
  for (; goal !== NO_NODE; goal = engine.advance(engine.costOf(goals[0]), isGoal)) goals.push(goal);
  engine.meter.report();
  return { engine, goals, list };
}

/**
 * Yields each path by calling `moves` again from the starts. The stored states cannot simply be chained, because with a
 * `key` another path may reach a different state that has the same key.
 */
function* eachPath<State, Label>(
  space: Description<State, Label>,
  isGoal: (state: State) => boolean,
  engine: CheapestFirst<State, Label>,
  useful: ReadonlySet<number>,
  isTight: MoveFilter,
): Generator<Found<State, Label>, void> {
  const { tree } = engine;
  const moves: Moves<State, Label> = (state, go) => {
    if (isGoal(state)) return;
    const source = tree.nodeOf(state);
    space.moves(state, (next, cost = 1, label) => {
      const target = cost === Infinity ? NO_NODE : tree.nodeOf(next);
      if (useful.has(target) && isTight(source, target, engine.costOf(source) + cost)) go(next, cost, label);
    });
  };
  const starts = [...useful].filter((node) => tree.parentOf(node) === NO_NODE).map((node) => tree.stateOf(node));
  const { key, copy } = space;
  const paths = new DepthFirstSearch({ starts, moves, key, copy }, { avoid: "path" });
  for (let found = paths.find(isGoal); found !== undefined; found = paths.find(isGoal)) yield found;
}
