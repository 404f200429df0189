import type { Index, Key } from "./storage/indexes.ts";
import type { Queue } from "./storage/queue.ts";

/** Offers a move. The cost is 1 unless given; a cost of `Infinity` is no move at all. */
export type Go<State, Label = unknown> = (next: State, cost?: number, label?: Label) => void;

export type Moves<State, Label> = (state: State, go: Go<State, Label>) => void;

export type Stats = {
  /** The states visited: handed to a goal test or a loop. The starts and the goal count. */
  readonly states: number;
  /** The calls of `moves`. */
  readonly expanded: number;
  /** The states held in memory, visited or still waiting. */
  readonly stored: number;
};

export interface LimitAndProgress {
  /** The most states to visit. One more throws a `WorkLimitError`. */
  limit?: number;
  /** Called every few thousand states, and whenever a `find` or the whole search ends. */
  progress?: (stats: Stats) => void;
}

/** How states are told apart. Without a `key`, two states are one when their contents are equal. */
export interface Identity<State> {
  /** Equivalent states may share a key, if their moves lead to equivalent states at the same costs. */
  key?: (state: State) => Key | boolean | object | null;
  /** With a `key` or `tree`, copies a state that is to be kept, so that `moves` may reuse one scratch object. */
  copy?: (state: State) => State;
  /** Promises that keys are whole numbers below this. */
  size?: number;
  /** Treats every state as new, so that none is looked up. */
  tree?: boolean;
  /** Makes the table of known keys, in place of the library's choice. */
  index?: () => Index;
}

/** A description as the engines read it. `Space` adds that it must have a start. */
export interface Description<State, Label> extends Identity<State>, LimitAndProgress {
  start?: State;
  starts?: Iterable<State>;
  moves: Moves<State, Label>;
  /** Promises that the cost of a move is a whole number up to this. */
  maxCost?: number;
  /** Makes the priority queue, in place of the library's choice. */
  queue?: () => Queue;
}

/** A state space: where to start, how to move, and any facts that let the library store it better. */
export type Space<State, Label = unknown> = Description<State, Label> & ({ start: unknown } | { starts: unknown });

export interface Estimated<State> {
  /** A lower bound on the cost from here to a goal: 0 at a goal, `Infinity` at a dead end. */
  estimate?: (state: State) => number;
}

/** Reads a pair of fields such as `start` and `starts`. */
export function oneOrMany<State>(name: string, one: State | undefined, many: Iterable<State> | undefined): State[] {
  if (many !== undefined && one === undefined) return [...many];
  if (many === undefined && one !== undefined) return [one];
  throw new TypeError(`A search needs either \`${name}\` or \`${name}s\``);
}

/**
 * Returns the starts. It also throws if `moves` returns its successors instead of calling `go`, because the types
 * cannot refuse that mistake, and it would look like "no path".
 */
export function startsOf<State, Label>({ start, starts, moves }: Description<State, Label>): State[] {
  const states = oneOrMany("start", start, starts);
  const ignoresGo = moves.length === 1 && states.length > 0;
  if (ignoresGo && moves(states[0], () => {}) !== undefined) {
    throw new TypeError("`moves` must pass each successor to its second argument, `go`, and not return or yield them");
  }
  return states;
}
