// Yen's algorithm, in Lawler's form. The paths not yet yielded are split into disjoint branches: those that share a
// beginning, and then take none of some moves. The cheapest path of the cheapest branch is the next one, and the rest
// of that branch splits again, at each state of the path. A branch is searched only when it could be the cheapest, and
// for a limited number of states at a time, so one that is endless and has no goal does not hold up the others.

import { CheapestFirst } from "../engines/cheapest-first.ts";
import { NO_NODE } from "../engines/engine.ts";
import { Meter } from "../engines/meter.ts";
import { walkTo } from "../engines/paths.ts";
import { checkExactCost } from "../engines/result-checks.ts";
import { type Found, foundBy } from "../found.ts";
import { type Description, type Estimated, type Moves, type Space, startsOf } from "../space.ts";
import { HeapQueue } from "../storage/heap-queue.ts";
import { chooseStore } from "../values/choose-store.ts";

const FIRST_BUDGET = 1024;

interface Move<Label> {
  /** Its place among the moves that its state offers, which tells two moves between the same states apart. */
  readonly ordinal: number;
  readonly cost: number;
  readonly label: Label | undefined;
}

interface Path<State, Label> {
  readonly states: readonly State[];
  readonly moves: readonly Move<Label>[];
}

interface Branch<State, Label> {
  /** Its paths begin with the first `shared` moves of this one. Once `isSolved`, this is its cheapest path. */
  path: Path<State, Label>;
  isSolved: boolean;
  readonly shared: number;
  /** The ordinals of the moves that may not come next. */
  readonly banned: readonly number[];
  /** The states that its next search may visit. */
  budget: number;
}

const costOf = (moves: readonly Move<unknown>[]): number => moves.reduce((total, { cost }) => total + cost, 0);

/**
 * Yields the paths to a goal that repeat no state, cheapest first, each computed when it is asked for. A path ends at
 * its first goal, and two moves between the same states make two paths. An `estimate` speeds it up, as for `aStar`.
 *
 * @example const [best, second] = cheapestPaths(roads, (town) => town === "Rome");
 */
export function* cheapestPaths<State, Label = unknown>(
  space: Space<State, Label> & Estimated<State>,
  isGoal: (state: State) => boolean,
): Generator<Found<State, Label>, void> {
  const queue = new HeapQueue<Branch<State, Label>>();
  const meter = new Meter(space, () => ({ stored: queue.size }));
  const distinct = chooseStore<State>(space, true);
  for (const start of startsOf<State, Label>(space)) {
    if (distinct.size !== distinct.add(start)) continue;
    queue.push(
      { path: { states: [start], moves: [] }, isSolved: false, shared: 0, banned: [], budget: FIRST_BUDGET },
      0,
    );
  }

  for (let cost = queue.leastPriority(); cost < Infinity; cost = queue.leastPriority()) {
    const branch = queue.pop() as Branch<State, Label>;
    if (!branch.isSolved) {
      const bound = searchBranch<State, Label>(space, isGoal, branch, meter);
      if (bound < Infinity) queue.push(branch, Math.max(bound, cost));
      continue;
    }
    const { path, budget } = branch;
    checkExactCost(path.states.at(-1), cost);
    for (let shared = branch.shared; shared < path.moves.length; shared++) {
      const banned = [...(shared === branch.shared ? branch.banned : []), path.moves[shared].ordinal];
      queue.push({ path, isSolved: false, shared, banned, budget }, cost);
    }
    meter.report();
    // Later paths are built on these states, so the caller gets copies.
    const store = chooseStore<State>(space, true);
    const states = path.states.map((state) => store.stateOf(store.add(state), store.keep(state)));
    yield foundBy({ path: states, labels: path.moves.map(({ label }) => label as Label) }, costOf(path.moves));
  }
}

/** Solves a branch or spends its budget, and tells a lower bound on its cost: `Infinity` if it has no path. */
function searchBranch<State, Label>(
  space: Description<State, Label> & Estimated<State>,
  isGoal: (state: State) => boolean,
  branch: Branch<State, Label>,
  meter: Meter,
): number {
  const { path, shared, banned } = branch;
  const moves: Moves<State, Move<Label>> = (state, go) => {
    let offered = 0;
    meter.expanded++;
    space.moves(state, (next, cost = 1, label) => {
      const ordinal = offered++;
      if (engine.meter.states > 1 || !banned.includes(ordinal)) go(next, cost, { ordinal, cost, label });
    });
  };
  const spur = { ...space, moves, limit: undefined, progress: undefined };
  const engine: CheapestFirst<State, Move<Label>> = new CheapestFirst(spur, [path.states[shared]], space.estimate);
  for (const state of path.states.slice(0, shared)) engine.exclude(state);

  let hasGoal = false;
  const end = engine.advance(Infinity, (state) => {
    meter.countVisit();
    hasGoal = isGoal(state);
    return hasGoal || engine.meter.states >= branch.budget;
  });
  if (end === NO_NODE) return Infinity;
  const sharedMoves = path.moves.slice(0, shared);
  if (!hasGoal) {
    branch.budget *= 4;
    return costOf(sharedMoves) + engine.nextPriority();
  }
  engine.checkEstimates(end);
  const rest = walkTo(engine.tree, end);
  branch.path = { states: [...path.states.slice(0, shared), ...rest.path], moves: [...sharedMoves, ...rest.labels] };
  branch.isSolved = true;
  return costOf(branch.path.moves);
}
