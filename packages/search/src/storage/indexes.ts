import { integers } from "./typed-arrays.ts";

/** A key that JavaScript compares by value. */
export type Key = number | string | bigint;

/** A table from keys to whole numbers below 2^31 - 1. A `Map` is one. */
export interface Index {
  get(key: Key): number | undefined;
  set(key: Key, value: number): void;
}

/** An array with a place for each whole number below `size`. */
export class DenseIndex implements Index {
  /** Each value plus one, so that the zeros of fresh memory mean "absent". */
  readonly #entries: Int32Array;

  constructor(size: number) {
    this.#entries = integers(size);
  }

  get(key: number): number | undefined {
    const entry = this.#entries[key];
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: number, value: number): void {
    if (this.#entries[key] === undefined) {
      throw new RangeError(`Key ${key} is not a whole number below size ${this.#entries.length}`);
    }
    this.#entries[key] = value + 1;
  }
}
