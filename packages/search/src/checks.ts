// Checks on the keys, costs and estimates that a user gives. Typed arrays ignore a bad write, and NaN fails every
// comparison, so a mistake that went unchecked would look like "no path".

import { describe } from "./errors.ts";

export function checkCount(name: string, value: number | undefined): void {
  if (value === undefined || (value >= 0 && Math.floor(value) === value)) return;
  throw new RangeError(`\`${name}\` must be a whole number from 0, not ${describe(value)}`);
}

export function keyOutsideSize(state: unknown, key: unknown, size: number): RangeError {
  return new RangeError(`State ${describe(state)} has key ${describe(key)}, not a whole number below size ${size}`);
}

export function isKeyBelow(size: number, key: unknown): boolean {
  return typeof key === "number" && key >= 0 && key < size && Number.isInteger(key);
}

export function checkKeyBelow(size: number | undefined, key: unknown, state: unknown): void {
  if (size !== undefined && !isKeyBelow(size, key)) throw keyOutsideSize(state, key, size);
}

export function checkKey(key: unknown, state: unknown): void {
  if (typeof key === "number" ? Math.abs(key) <= Number.MAX_SAFE_INTEGER : key !== undefined) return;
  // `undefined` and NaN may be parts of a key. When one is the whole key, the usual cause is a missing `return` or a
  // read outside an array.
  if (key === undefined || Number.isNaN(key)) {
    throw new TypeError(`State ${describe(state)} has key ${key}, which cannot tell states apart`);
  }
  if (!Number.isFinite(key)) return;
  // A key this large may be exact, but we cannot tell it from a sum or product that was rounded.
  const risk = "numbers past 2^53 are rounded, so different states may count as one. Use an array or a bigint";
  throw new RangeError(`State ${describe(state)} has key ${key}: ${risk}`);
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

/** Call this with a cost that `isAllowedCost` has refused. `Infinity` means "no move" and passes; any other throws. */
export function checkIsNoMove(from: unknown, to: unknown, cost: number, maxCost: number | undefined): void {
  if (cost !== Infinity) throw badCost(from, to, cost, maxCost);
}

export function checkedEstimate<State>(estimate: (state: State) => number, state: State): number {
  const rest = estimate(state);
  if (typeof rest === "number" && rest >= 0) return rest;
  throw new RangeError(`State ${describe(state)} has the estimate ${describe(rest)}, not a number from 0`);
}
