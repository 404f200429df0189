import { HashIndex } from "./hash-index.ts";
import type { Key } from "./space.ts";
import { zeros } from "./typed-arrays.ts";

/** A table from keys to whole numbers below 2^31 - 1. A `Map` is one. */
export interface Index {
  get(key: Key): number | undefined;
  set(key: Key, value: number): void;
}

/** Above this `size`, an array with a place for every key (512 MiB) is likely to be mostly waste. */
export const LARGEST_DENSE_SIZE = 2 ** 27;

export function chooseIndex({ index, size }: { index?: () => Index; size?: number }): Index {
  if (index !== undefined) return index();
  return size !== undefined && size <= LARGEST_DENSE_SIZE ? new DenseIndex(size) : new HashIndex();
}

/** An array with a place for each whole number below `size`. */
export class DenseIndex implements Index {
  /** Each value plus one, so that the zeros of fresh memory mean "absent". */
  private readonly entries: Int32Array;

  constructor(size: number) {
    this.entries = zeros(size);
  }

  get(key: number): number | undefined {
    const entry = this.entries[key];
    return entry > 0 ? entry - 1 : undefined;
  }

  set(key: number, value: number): void {
    if (this.entries[key] === undefined) {
      throw new RangeError(`Key ${key} is not a whole number below size ${this.entries.length}`);
    }
    this.entries[key] = value + 1;
  }
}
