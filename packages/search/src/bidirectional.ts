import { BreadthFirst } from "./breadth-first.ts";
import { CheapestFirst } from "./cheapest-first.ts";
import { atOnce, type Engine, NO_NODE, routeTo } from "./engine.ts";
import { describe } from "./errors.ts";
import type { Found } from "./found.ts";
import { Meter } from "./meter.ts";
import { type Description, type Key, type Moves, oneOrMany, type Space, type Stats } from "./space.ts";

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

/** One key's nodes in the forward and the backward tree. */
type Meeting = readonly [forward: number, backward: number];

type Halves<Half> = readonly [forward: Half, backward: Half];

/** Finds the fewest moves by searching from both ends, each about half as deep as one search would go. */
export function bidirectionalBreadthFirst<State, Label = unknown>(
  space: TwoWaySpace<State, Label>,
): TwoWaySearch<State, Label> {
  return twoWay(space, (half) => new BreadthFirst<State, Label>(half), meetByLayers);
}

/** Finds the least cost by Dijkstra's algorithm from both ends. */
export function bidirectionalCheapestFirst<State, Label = unknown>(
  space: TwoWaySpace<State, Label>,
): TwoWaySearch<State, Label> {
  return twoWay(space, (half) => new CheapestFirst<State, Label>(half), meetByCost);
}

function twoWay<State, Label, Half extends Engine<State, Label>>(
  space: Description<State, Label> & FarEnd<State>,
  makeHalf: (half: Description<State, Label>) => Half,
  meet: (halves: Halves<Half>, meter: Meter) => Meeting | undefined,
): TwoWaySearch<State, Label> {
  if (typeof space.movesBack !== "function") throw new TypeError("A search from both ends needs `movesBack`");
  const goals = oneOrMany("goal", space.goal, space.goals);
  const ahead = { ...space, limit: undefined, progress: undefined, testOn: undefined };
  const back = { ...ahead, start: undefined, starts: goals, moves: space.movesBack as Moves<State, Label> };
  const halves: Halves<Half> = [makeHalf(ahead), makeHalf(back)];
  const total = (counter: keyof Stats): number => halves[0].meter.stats[counter] + halves[1].meter.stats[counter];
  const meter = new Meter(space, () => ({ expanded: total("expanded"), stored: total("stored") }));
  let outcome: { found: Found<State, Label> | undefined } | undefined;
  let failure: { error: unknown } | undefined;
  return {
    find(): Found<State, Label> | undefined {
      // Halves that were stopped midway could miss each other if they carried on.
      if (failure !== undefined) throw failure.error;
      try {
        if (outcome === undefined) {
          const meeting = meet(halves, meter);
          outcome = { found: meeting && join(space, halves, meeting) };
        }
      } catch (error) {
        failure = { error };
        throw error;
      }
      meter.report();
      return outcome.found;
    },
    get stats(): Stats {
      return meter.stats;
    },
  };
}

/** Adds a whole layer to the half that has visited less. The halves were apart, so any meeting is a best one. */
function meetByLayers<State, Label>(halves: Halves<Engine<State, Label>>, meter: Meter): Meeting | undefined {
  const depths = [0, 0];
  for (;;) {
    const side = halves[0].meter.states <= halves[1].meter.states ? 0 : 1;
    const half = halves[side];
    const before = half.meter.states;
    for (let node = half.advance(depths[side], atOnce); node !== NO_NODE; node = half.advance(depths[side], atOnce)) {
      meter.countVisit();
      const twin = halves[1 - side].tree.nodeOf(half.tree.stateOf(node));
      if (twin !== undefined) return side === 0 ? [node, twin] : [twin, node];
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
    const node = half.advance(Infinity, atOnce);
    const twin = other.tree.nodeOf(half.tree.stateOf(node));
    if (twin === undefined || half.costOf(node) + other.costOf(twin) >= bestCost) continue;
    bestCost = half.costOf(node) + other.costOf(twin);
    best = side === 0 ? [node, twin] : [twin, node];
  }
  return best;
}

/**
 * The halves may meet in states that are only equivalent, and then the backward half's states do not follow from the
 * forward half's. So it gives only the keys to pass through, and real moves are replayed along them.
 */
function join<State, Label>(
  space: Description<State, Label>,
  [forward, backward]: Halves<Engine<State, Label>>,
  [forwardNode, backwardNode]: Meeting,
): Found<State, Label> {
  const { path, labels } = routeTo(forward.tree, forwardNode);
  for (const guide of routeTo(backward.tree, backwardNode).path.reverse().slice(1)) {
    const move = cheapestMove(space, path[path.length - 1], guide, forward.tree.keyOf);
    path.push(move.next);
    labels.push(move.label as Label);
  }
  const cost = forward.costOf(forwardNode) + backward.costOf(backwardNode);
  return { state: path[path.length - 1], cost, path, labels };
}

interface Move<State, Label> {
  next: State;
  cost: number;
  label: Label | undefined;
}

function cheapestMove<State, Label>(
  { moves, copy }: Description<State, Label>,
  from: State,
  towards: State,
  keyOf: (state: State) => Key,
): Move<State, Label> {
  const key = keyOf(towards);
  let best: Move<State, Label> | undefined;
  moves(from, (next, cost = 1, label) => {
    if (cost < (best?.cost ?? Infinity) && keyOf(next) === key) best = { next: copy ? copy(next) : next, cost, label };
  });
  if (best !== undefined) return best;
  throw new Error(
    `\`movesBack\` leads from ${describe(towards)} to ${describe(from)}, but no move leads the other way`,
  );
}
