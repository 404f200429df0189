import { describe } from "../errors.ts";
import { integers } from "./typed-arrays.ts";

/** A key that JavaScript compares by value. */
export type Key = number | string | bigint;

/** A table from keys to whole numbers below 2^31 - 1. A `Map` is one. */
export interface Index {
  get(key: Key): number | undefined;
  set(key: Key, value: number): void;
}

const GREATEST_VALUE = 0x7fff_fffe;

/** An array with a place for each whole number below `size`. */
export class DenseIndex implements Index {
  /** Each value plus one, so that the zeros of fresh memory mean "absent". */
  readonly #entries: Int32Array;

  constructor(size: number) {
    this.#entries = integers(size);
  }

  get(key: number): number | undefined {
    // A typed array would take "1" and 1n for 1.
    const entry = typeof key === "number" ? this.#entries[key] : 0;
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: number, value: number): void {
    if (typeof key !== "number" || this.#entries[key] === undefined) {
      throw new RangeError(`Key ${describe(key)} is not a whole number below size ${this.#entries.length}`);
    }
    if (!Number.isInteger(value) || value < 0 || value > GREATEST_VALUE) {
      throw new RangeError(`A DenseIndex holds whole numbers below 2^31 - 1, not ${describe(value)}`);
    }
    this.#entries[key] = value + 1;
  }
}
