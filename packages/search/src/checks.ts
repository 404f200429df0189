// Typed arrays ignore a bad write and NaN fails every comparison, so unchecked mistakes would look like "no path".

import { describe } from "./errors.ts";
import type { Key } from "./space.ts";

interface Identity<State> {
  key?: (state: State) => Key;
  size?: number;
}

export function checkCount(name: string, value: number | undefined): void {
  if (value === undefined || (value >= 0 && Math.floor(value) === value)) return;
  throw new RangeError(`\`${name}\` must be a whole number from 0, not ${describe(value)}`);
}

export function keyOutsideSize(state: unknown, key: unknown, size: number): RangeError {
  return new RangeError(`State ${describe(state)} has key ${describe(key)}, not a whole number below size ${size}`);
}

function unusableKey(state: unknown, key: unknown): TypeError {
  if (key === state && typeof key === "object") {
    return new TypeError(`State ${describe(state)} is an object: give a \`key\` that makes it a number or a string`);
  }
  return new TypeError(`State ${describe(state)} has key ${describe(key)}, but a key must be a number or a string`);
}

/** The space's `key`, or the state itself, with a check of every result. */
export function checkedKey<State>({ key: keyOf, size }: Identity<State>): (state: State) => Key {
  checkCount("size", size);
  if (size !== undefined) {
    return (state) => {
      const key = keyOf === undefined ? state : keyOf(state);
      if (typeof key === "number" && key >= 0 && key < size && Number.isInteger(key)) return key;
      throw keyOutsideSize(state, key, size);
    };
  }
  return (state) => {
    const key = keyOf === undefined ? state : keyOf(state);
    if (typeof key === "number" ? !Number.isNaN(key) : typeof key === "string" || typeof key === "bigint") {
      return key as Key;
    }
    throw unusableKey(state, key);
  };
}

function badCost(from: unknown, to: unknown, cost: number, rule: string): RangeError {
  return new RangeError(`The move from ${describe(from)} to ${describe(to)} costs ${describe(cost)}, not ${rule}`);
}

/** Whether a move can be made, which it cannot at an infinite cost. Throws for a cost that is not allowed. */
export function isPassable(from: unknown, to: unknown, cost: number, maxCost: number | undefined): boolean {
  if (typeof cost !== "number" || !(cost >= 0)) throw badCost(from, to, cost, "a number from 0");
  if (cost === Infinity) return false;
  if (maxCost === undefined || (cost <= maxCost && Number.isInteger(cost))) return true;
  throw badCost(from, to, cost, `a whole number up to maxCost ${maxCost}`);
}

export function checkedEstimate<State>(estimate: (state: State) => number, state: State): number {
  const rest = estimate(state);
  if (typeof rest === "number" && rest >= 0) return rest;
  throw new RangeError(`State ${describe(state)} has the estimate ${describe(rest)}, not a number from 0`);
}
