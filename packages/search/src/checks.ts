// Typed arrays ignore a bad write and NaN fails every comparison, so unchecked mistakes would look like "no path".

import { describe } from "./errors.ts";

export function checkCount(name: string, value: number | undefined): void {
  if (value === undefined || (value >= 0 && Math.floor(value) === value)) return;
  throw new RangeError(`\`${name}\` must be a whole number from 0, not ${describe(value)}`);
}

export function keyOutsideSize(state: unknown, key: unknown, size: number): RangeError {
  return new RangeError(`State ${describe(state)} has key ${describe(key)}, not a whole number below size ${size}`);
}

export function checkKeyBelow(size: number, key: unknown, state: unknown): void {
  if (typeof key !== "number" || !(key >= 0 && key < size && Number.isInteger(key))) {
    throw keyOutsideSize(state, key, size);
  }
}

/** `undefined` and NaN may be parts of a key. As a whole key they come from a missing `return` or a missing cell. */
export function checkKeyIsDefined(key: unknown, state: unknown): void {
  if (key === undefined || Number.isNaN(key)) {
    throw new TypeError(`State ${describe(state)} has key ${key}, which cannot tell states apart`);
  }
}

function badCost(from: unknown, to: unknown, cost: number, maxCost: number | undefined): RangeError {
  const isNumber = typeof cost === "number" && cost >= 0;
  const rule = isNumber ? `a whole number up to maxCost ${maxCost}` : "a number from 0";
  return new RangeError(`The move from ${describe(from)} to ${describe(to)} costs ${describe(cost)}, not ${rule}`);
}

export function isAllowedCost(cost: number, maxCost: number | undefined): boolean {
  if (typeof cost !== "number" || !(cost >= 0)) return false;
  return maxCost === undefined ? cost < Infinity : cost <= maxCost && cost < Infinity && Number.isInteger(cost);
}

/** For a cost that is not allowed. An infinite one means that there is no move, and any other is a mistake. */
export function checkIsNoMove(from: unknown, to: unknown, cost: number, maxCost: number | undefined): void {
  if (cost !== Infinity) throw badCost(from, to, cost, maxCost);
}

export function checkedEstimate<State>(estimate: (state: State) => number, state: State): number {
  const rest = estimate(state);
  if (typeof rest === "number" && rest >= 0) return rest;
  throw new RangeError(`State ${describe(state)} has the estimate ${describe(rest)}, not a number from 0`);
}
