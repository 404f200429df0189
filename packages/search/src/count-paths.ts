import { BreadthFirst } from "./breadth-first.ts";
import { MoveList, totalPaths } from "./move-list.ts";
import { type Go, type Space, startsOf } from "./space.ts";

/**
 * Counts the paths from a start to a goal, expanding each state once. A path ends at its first goal, and two moves
 * between the same states make two paths. Throws if a loop on the way to a goal makes them endless.
 */
export function countPaths<State, Label = unknown>(
  space: Space<State, Label>,
  isGoal: (state: State) => boolean,
): bigint {
  const goals: number[] = [];
  const list = new MoveList();
  const record: Go<State, Label> = (next, cost, label) => {
    engine.go(next, cost, label);
    if (cost !== Infinity) list.add(engine.current, space.tree ? tree.size - 1 : (tree.nodeOf(next) as number));
  };
  const engine: BreadthFirst<State, Label> = new BreadthFirst({
    ...space,
    start: undefined,
    starts: startsOf<State, Label>(space),
    moves: (state, _go) => (isGoal(state) ? goals.push(engine.current) : space.moves(state, record)),
  });
  const { tree } = engine;
  engine.advance(Infinity, () => false);
  engine.meter.report();
  return totalPaths(tree, list.countPathsTo(goals, tree.size));
}
