import { BreadthFirst } from "../engines/breadth-first.ts";
import { NO_NODE } from "../engines/engine.ts";
import { MoveList } from "../engines/move-list.ts";
import { type Go, type Moves, type Space, startsOf } from "../space.ts";

/**
 * Counts the paths from a start to a goal, expanding each state once. A path ends at its first goal, and two moves
 * between the same states make two paths. Throws if a loop on the way to a goal makes them endless.
 *
 * @example countPaths({ start: 0, moves: (n, go) => n < 4 && [go(n + 1), go(n + 2)] }, (n) => n === 4); // 5n
 */
export function countPaths<State, Label = unknown>(
  space: Space<State, Label>,
  isGoal: (state: State) => boolean,
): bigint {
  const goals: number[] = [];
  const list = new MoveList();
  const record: Go<State, Label> = (next, cost, label) => {
    const node = engine.receive(next, cost, label);
    if (node !== NO_NODE) list.add(engine.current, node);
  };
  const moves: Moves<State, Label> = (state) =>
    isGoal(state) ? goals.push(engine.current) : space.moves(state, record);
  const engine: BreadthFirst<State, Label> = new BreadthFirst({ ...space, moves }, startsOf<State, Label>(space));
  while (engine.advance(Infinity) !== NO_NODE);
  engine.meter.report();
  return list.countPaths(engine.tree, goals).total;
}
