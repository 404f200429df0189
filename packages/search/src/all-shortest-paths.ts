import { CheapestFirst } from "./cheapest-first.ts";
import { DepthFirstSearch } from "./depth-first.ts";
import { NO_NODE } from "./engine.ts";
import type { Found } from "./found.ts";
import { MoveList, totalPaths } from "./move-list.ts";
import { type Description, type Moves, type Space, startsOf } from "./space.ts";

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
 */
export function allShortestPaths<State, Label = unknown>(
  space: Space<State, Label>,
  isGoal: (state: State) => boolean,
): ShortestPaths<State, Label> | undefined {
  const { engine, goals, cost } = searchToGoals<State, Label>(space, isGoal);
  if (goals.length === 0) return undefined;
  const { tree } = engine;
  const nodeOf = (state: State): number => tree.nodeOf(state) as number;
  const tight = tightMoves(engine, space.moves, isGoal);

  const list = new MoveList();
  const nodes = Array.from({ length: tree.size }, (_, node) => node).filter((node) => engine.isVisited(node));
  for (const node of nodes) tight(tree.stateOf(node), (next) => list.add(node, nodeOf(next)));
  const counts = list.countPathsTo(goals, tree.size);
  const useful = nodes.filter((node) => counts[node] !== 0n);
  const starts = useful.filter((node) => tree.parentOf(node) === NO_NODE);

  const usefulMoves: Moves<State, Label> = (state, go) =>
    tight(state, (next, price, label) => counts[nodeOf(next)] !== 0n && go(next, price, label));
  const paths = { starts: starts.map((node) => tree.stateOf(node)), moves: usefulMoves, copy: space.copy, tree: true };
  return {
    cost,
    count: totalPaths(tree, counts),
    states: useful.map((node) => tree.stateOf(node)),
    // Real moves are followed from the starts, because the stored states of two paths may be only equivalent.
    *[Symbol.iterator](): Generator<Found<State, Label>, void> {
      const walk = new DepthFirstSearch(paths, { avoid: "path" });
      for (let found = walk.find(isGoal); found !== undefined; found = walk.find(isGoal)) yield found;
    },
  };
}

/** Visits every state that costs no more than the cheapest goal. */
function searchToGoals<State, Label>(
  space: Description<State, Label>,
  isGoal: (state: State) => boolean,
): { engine: CheapestFirst<State, Label>; goals: number[]; cost: number } {
  const moves: Moves<State, Label> = (state, go) => isGoal(state) || space.moves(state, go);
  const engine = new CheapestFirst({ ...space, start: undefined, starts: startsOf(space), moves, tree: false });
  const goals: number[] = [];
  let cost = Infinity;
  for (let node = engine.advance(cost, isGoal); node !== NO_NODE; node = engine.advance(cost, isGoal)) {
    goals.push(node);
    cost = engine.costOf(node);
  }
  engine.meter.report();
  return { engine, goals, cost };
}

/** The moves that reach a visited state at its least cost. Cheapest paths are made of these alone. */
function tightMoves<State, Label>(
  engine: CheapestFirst<State, Label>,
  moves: Moves<State, Label>,
  isGoal: (state: State) => boolean,
): Moves<State, Label> {
  const { tree } = engine;
  return (state, go) => {
    if (isGoal(state)) return;
    const before = engine.costOf(tree.nodeOf(state) as number);
    moves(state, (next, cost = 1, label) => {
      const node = cost === Infinity ? undefined : tree.nodeOf(next);
      if (node !== undefined && engine.isVisited(node) && engine.costOf(node) === before + cost) go(next, cost, label);
    });
  };
}
