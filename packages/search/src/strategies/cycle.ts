// Every state is kept and looked up, so the first repeat is seen at once. When memory runs short, only every second
// kept state stays, then every fourth, and so on (the method of Sedgewick, Szymanski and Yao). A kept state that lies
// on the cycle is met again exactly one cycle later, which gives the length; the cycle begins after the kept state
// before it.

import { NO_NODE } from "../engines/engine.ts";
import { Meter } from "../engines/meter.ts";
import { describe } from "../errors.ts";
import { MAX_CYCLE_MIB } from "../limits.ts";
import type { Identity, LimitAndProgress } from "../space.ts";
import { Column } from "../storage/column.ts";
import { chooseStore } from "../values/choose-store.ts";
import type { Store } from "../values/store.ts";
import { type StepsInCycles, stateAfter, valueAfter } from "./drift.ts";

interface Iteration<State> extends LimitAndProgress, Pick<Identity<State>, "key"> {
  start: State;
  /** Returns the following state. With a `key`, it must leave its argument as it is. */
  next: (state: State) => State;
}

export interface Cycle<State> {
  /** The steps before the first state that comes again. */
  readonly offset: number;
  readonly length: number;
  /** The state after any number of steps. Throws if only the `key` repeats, and the state itself does not. */
  stateAt(steps: number | bigint): State;
  /** A whole-number measure of the state after any number of steps, if it grows by the same amount in each cycle. */
  valueAt(steps: number | bigint, measure: (state: State) => number): number;
  valueAt(steps: number | bigint, measure: (state: State) => bigint): bigint;
}

const BYTES_PER_STATE = 64;
/** The size of an object behind a key is unknown, so this is a guess on the safe side. */
const BYTES_PER_OBJECT = 4096;

/** The states after 0, `spacing`, 2 × `spacing`, … steps. */
class KeptStates<State> {
  readonly spacing: number;
  readonly store: Store<State>;
  readonly #iteration: Iteration<State>;
  readonly #kept = new Column<State>();
  #bytes = 0;

  constructor(iteration: Iteration<State>, spacing: number) {
    this.spacing = spacing;
    this.store = chooseStore({ key: iteration.key });
    this.#iteration = iteration;
  }

  get isFull(): boolean {
    return this.store.size > 2 && this.#bytes + this.store.bytes > MAX_CYCLE_MIB * 2 ** 20;
  }

  /** Keeps a state, or tells the number of an equal one that is kept already. */
  add(state: State): number {
    const unused = this.store.size;
    const number = this.store.add(state);
    if (number < unused) return number;
    const kept = this.store.keep(state);
    this.#kept.set(number, kept);
    this.#bytes += BYTES_PER_STATE + (typeof kept === "object" ? BYTES_PER_OBJECT : 0);
    return NO_NODE;
  }

  at(number: number): State {
    const kept = this.#kept.get(number);
    if (kept === undefined || this.store.find(kept) === number) return this.store.stateOf(number, kept);
    throw new Error("A state was changed after `findCycle` kept it. With a `key`, `next` must return a new state");
  }

  halved(): KeptStates<State> {
    const half = new KeptStates(this.#iteration, 2 * this.spacing);
    for (let number = 0; number < this.store.size; number += 2) half.add(this.at(number));
    return half;
  }

  stateAt(steps: number, next: (state: State) => State): State {
    const number = Math.min(Math.floor(steps / this.spacing), this.store.size - 1);
    let state = this.at(number);
    for (let done = number * this.spacing; done < steps; done++) state = next(state);
    return state;
  }
}

/**
 * Finds where `start`, `next(start)`, … begins to repeat.
 *
 * @example findCycle({ start: [0, 1], next: ([a, b]) => [b, (a + b) % 10] }).length; // 60
 */
export function findCycle<State>(iteration: Iteration<State>): Cycle<State> {
  let kept = new KeptStates(iteration, 1);
  const meter = new Meter(iteration, () => ({ stored: kept.store.size }));
  const step = (state: State): State => {
    meter.countVisit();
    meter.expanded++;
    return iteration.next(state);
  };

  kept.add(iteration.start);
  let state = kept.at(0);
  let steps = 0;
  let repeated = NO_NODE;
  while (repeated === NO_NODE) {
    state = step(state);
    steps++;
    if (steps === kept.store.size * kept.spacing && kept.isFull) kept = kept.halved();
    repeated = steps === kept.store.size * kept.spacing ? kept.add(state) : kept.store.find(state);
  }
  const onCycle = repeated * kept.spacing;
  const length = steps - onCycle;
  const isExact = kept.spacing === 1 || onCycle === 0;
  const offset = isExact ? onCycle : firstOnCycle(iteration, kept, onCycle - kept.spacing, length, step);
  meter.report();

  /** Splits a number of steps into whole cycles and the rest. */
  const splitIntoCycles = (wanted: number | bigint): StepsInCycles<State> => {
    if (!(typeof wanted === "bigint" || Number.isSafeInteger(wanted)) || wanted < 0) {
      throw new RangeError(`The steps must be a whole number from 0, and a bigint past 2^53, not ${describe(wanted)}`);
    }
    const count = wanted < offset ? 0n : (BigInt(wanted) - BigInt(offset)) / BigInt(length);
    const rest = Number(BigInt(wanted) - count * BigInt(length));
    const after = (cycles: number): State => kept.stateAt(rest + cycles * length, iteration.next);
    // Without a key, it is the states themselves that have repeated.
    return { steps: wanted, count: iteration.key === undefined ? 0n : count, after };
  };
  return {
    offset,
    length,
    stateAt: (wanted: number | bigint): State => stateAfter(splitIntoCycles(wanted)),
    valueAt: ((wanted: number | bigint, measure: (state: State) => number | bigint) =>
      valueAfter(splitIntoCycles(wanted), measure)) as Cycle<State>["valueAt"],
  };
}

/** Finds where the cycle begins, by advancing two states that are one cycle apart until they are equal. */
function firstOnCycle<State>(
  { key }: Iteration<State>,
  kept: KeptStates<State>,
  before: number,
  length: number,
  step: (state: State) => State,
): number {
  let behind = kept.stateAt(before, step);
  let ahead = kept.stateAt(before + length, step);
  for (let offset = before; ; offset++) {
    const pair = chooseStore({ key });
    if (pair.add(behind) === pair.find(ahead)) return offset;
    behind = step(behind);
    ahead = step(ahead);
  }
}
