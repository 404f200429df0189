import { BreadthFirst } from "../engines/breadth-first.ts";
import { CheapestFirst } from "../engines/cheapest-first.ts";
import { type Engine, NO_NODE } from "../engines/engine.ts";
import { Meter } from "../engines/meter.ts";
import type { Found } from "../found.ts";
import { type Description, type Moves, oneOrMany, type Space, type Stats, startsOf } from "../space.ts";
import { type HalfEngine, type Halves, joinHalves, type Meeting } from "./join-halves.ts";

interface FarEnd<State> {
  goal?: State;
  goals?: Iterable<State>;
  /** Offers each state from which a move leads to this one, at that move's cost. If moves can be undone, `moves`. */
  movesBack: Moves<State, unknown>;
}

type TwoWaySpace<State, Label> = Space<State, Label> & FarEnd<State> & ({ goal: unknown } | { goals: unknown });

interface TwoWaySearch<State, Label> {
  /** A best path from a start to a goal, or to a state equivalent to one; `undefined` if there is none. */
  find(): Found<State, Label> | undefined;
  /** The work of both halves together. */
  readonly stats: Stats;
}

/** Finds the fewest moves by searching from both ends, each about half as deep as one search would go. */
export function bidirectionalBreadthFirst<State, Label = unknown>(
  space: TwoWaySpace<State, Label>,
): TwoWaySearch<State, Label> {
  return twoWay(space, (half, ends) => new BreadthFirst<State, Label>(half, ends), meetByLayers);
}

/** Finds the least cost by Dijkstra's algorithm from both ends. */
export function bidirectionalCheapestFirst<State, Label = unknown>(
  space: TwoWaySpace<State, Label>,
): TwoWaySearch<State, Label> {
  return twoWay(space, (half, ends) => new CheapestFirst<State, Label>(half, ends), meetByCost);
}

function twoWay<State, Label, Half extends HalfEngine<State, Label>>(
  space: Description<State, Label> & FarEnd<State>,
  makeHalf: (half: Description<State, Label>, ends: readonly State[]) => Half,
  meet: (halves: Halves<Half>, meter: Meter) => Meeting | undefined,
): TwoWaySearch<State, Label> {
  if (typeof space.movesBack !== "function") throw new TypeError("A search from both ends needs `movesBack`");
  const goals = oneOrMany("goal", space.goal, space.goals);
  const ahead = { ...space, limit: undefined, progress: undefined, testOn: undefined };
  const back = { ...ahead, start: undefined, starts: goals, moves: space.movesBack as Moves<State, Label> };
  const halves: Halves<Half> = [makeHalf(ahead, startsOf(ahead)), makeHalf(back, startsOf(back))];
  const total = (counter: keyof Stats): number => halves[0].meter.stats[counter] + halves[1].meter.stats[counter];
  const meter = new Meter(space, () => ({ expanded: total("expanded"), stored: total("stored") }));
  // If the halves carried on after an error, they could miss each other. So an error is final, as a result is.
  const search = once(() => {
    meter.begin();
    const meeting = meet(halves, meter);
    meter.report();
    return meeting && joinHalves(space, halves, meeting);
  });
  return {
    find: search,
    get stats(): Stats {
      return meter.stats;
    },
  };
}

/** Does the work at the first call, and repeats its result or its error at every later one. */
function once<Result>(work: () => Result): () => Result {
  let outcome: { result: Result } | { error: unknown } | undefined;
  return () => {
    try {
      outcome ??= { result: work() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.result;
  };
}

/**
 * Adds a whole layer at a time to the half that has visited fewer states. The halves had not met before this layer, so
 * any meeting in it gives a shortest path.
 */
function meetByLayers<State, Label>(halves: Halves<Engine<State, Label>>, meter: Meter): Meeting | undefined {
  const depths = [0, 0];
  for (;;) {
    const side = halves[0].meter.states <= halves[1].meter.states ? 0 : 1;
    const half = halves[side];
    const before = half.meter.states;
    for (let node = half.advance(depths[side]); node !== NO_NODE; node = half.advance(depths[side])) {
      meter.countVisit();
      const counterpart = halves[1 - side].tree.nodeOf(half.tree.stateOf(node));
      if (counterpart !== NO_NODE) return side === 0 ? [node, counterpart] : [counterpart, node];
    }
    if (half.meter.states === before) return undefined;
    depths[side]++;
  }
}

/** The first meeting need not be the best, so this goes on until the two frontiers together cost as much as the best. */
function meetByCost<State, Label>(halves: Halves<CheapestFirst<State, Label>>, meter: Meter): Meeting | undefined {
  let best: Meeting | undefined;
  let bestCost = Infinity;
  for (let side = 0; halves[0].nextPriority() + halves[1].nextPriority() < bestCost; side = 1 - side) {
    const half = halves[side];
    const other = halves[1 - side];
    meter.countVisit();
    const node = half.advance(Infinity);
    const counterpart = other.tree.nodeOf(half.tree.stateOf(node));
    if (counterpart === NO_NODE || half.costOf(node) + other.costOf(counterpart) >= bestCost) continue;
    bestCost = half.costOf(node) + other.costOf(counterpart);
    best = side === 0 ? [node, counterpart] : [counterpart, node];
  }
  return best;
}
