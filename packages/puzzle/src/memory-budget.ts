import { LimitError } from "./errors.ts";

/** Counts the large allocations of a solve, so that it stops with a clear error before it passes its memory limit. */
export class MemoryBudget {
  #remaining: number;
  readonly #explain: () => string;

  /** `explain` gives the error's message: what did not fit. */
  constructor(limitBytes: number, explain: () => string) {
    this.#remaining = limitBytes;
    this.#explain = explain;
  }

  get remainingBytes(): number {
    return this.#remaining;
  }

  /** Call it before allocating. It throws a `LimitError`, and counts nothing, if the bytes do not fit. */
  claim(bytes: number): void {
    // Written so that NaN does not fit, which would otherwise end all counting.
    if (!(bytes <= this.#remaining)) throw new LimitError("memory", this.#explain());
    this.#remaining -= bytes;
  }

  release(bytes: number): void {
    this.#remaining += bytes;
  }

  /** Runs some work, and then releases all that it claimed. */
  scoped<Result>(work: () => Result): Result {
    const before = this.#remaining;
    try {
      return work();
    } finally {
      this.#remaining = before;
    }
  }

  /** Claims and allocates an array of zeros. */
  integers(length: number): Int32Array {
    // Such arrays hold indexes into each other, so none may outgrow a 32-bit index.
    this.claim(length < 2 ** 31 ? length * Int32Array.BYTES_PER_ELEMENT : Number.MAX_VALUE);
    return new Int32Array(length);
  }

  /** A copy with room for at least `length` integers, to replace the array. */
  enlarged(array: Int32Array, length: number): Int32Array {
    const larger = this.integers(Math.max(length, 2 * array.length));
    larger.set(array);
    this.release(array.byteLength);
    return larger;
  }
}
