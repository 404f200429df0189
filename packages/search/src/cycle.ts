import { checkedKey } from "./checks.ts";
import { Meter } from "./meter.ts";
import type { Key, KeyedIfObject, Watch } from "./space.ts";

interface Iteration<State> extends Watch {
  start: State;
  /** Returns the following state, and leaves its argument as it is. */
  next: (state: State) => State;
  key?: (state: State) => Key;
}

export interface Cycle<State> {
  /** The steps before the first state that comes again. */
  readonly offset: number;
  readonly length: number;
  /** The state after any number of steps, or an equivalent one, at the cost of less than one lap. */
  stateAt(steps: number | bigint): State;
}

/** Finds where `start`, `next(start)`, … begins to repeat, by Brent's method, which holds two states at a time. */
export function findCycle<State>(iteration: Iteration<State> & KeyedIfObject<State>): Cycle<State> {
  const { start, next } = iteration;
  const keyOf = checkedKey(iteration);
  const meter = new Meter(iteration, () => ({ stored: 2 }));
  const step = (state: State): State => {
    meter.countVisit();
    meter.expanded++;
    return next(state);
  };

  const length = cycleLength(start, step, keyOf);
  // Two states one lap apart first agree where the cycle begins.
  let entry = start;
  let offset = 0;
  for (let ahead = repeat(step, length, start); keyOf(entry) !== keyOf(ahead); ahead = step(ahead)) {
    entry = step(entry);
    offset++;
  }
  meter.report();

  return {
    offset,
    length,
    stateAt(steps: number | bigint): State {
      if (steps < 0 || (typeof steps === "number" && !Number.isSafeInteger(steps))) {
        throw new RangeError(`The steps must be a whole number from 0, and a bigint past 2^53, not ${steps}`);
      }
      if (steps < offset) return repeat(next, Number(steps), start);
      return repeat(next, Number((BigInt(steps) - BigInt(offset)) % BigInt(length)), entry);
    },
  };
}

/** Drops a marker after 1, 2, 4, … steps. Once it lies on the cycle and the wait is long enough, it is met again. */
function cycleLength<State>(start: State, step: (state: State) => State, keyOf: (state: State) => Key): number {
  let state = start;
  for (let wait = 1; ; wait *= 2) {
    const marker = keyOf(state);
    for (let length = 1; length <= wait; length++) {
      state = step(state);
      if (keyOf(state) === marker) return length;
    }
  }
}

function repeat<State>(step: (state: State) => State, times: number, start: State): State {
  let state = start;
  for (let done = 0; done < times; done++) state = step(state);
  return state;
}
