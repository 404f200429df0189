import { LimitError } from "@switchback/puzzle";

/** Hands out every large array of a solve, so that the solve can stop before it takes more than it may. */
export class Memory {
  readonly #limit: number;
  #bytes = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  integers(length: number): Int32Array {
    this.#bytes += length * Int32Array.BYTES_PER_ELEMENT;
    // The arrays hold indexes into each other, so none may outgrow a 32-bit index.
    if (this.#bytes > this.#limit || length >= 2 ** 31) {
      throw new LimitError("memory", "the maze and its timetable do not fit in memory");
    }
    return new Int32Array(length);
  }

  /** A copy with room for at least `length` integers, to replace the array. */
  enlarged(array: Int32Array, length: number): Int32Array {
    const larger = this.integers(Math.max(length, 2 * array.length));
    larger.set(array);
    this.#bytes -= array.byteLength;
    return larger;
  }
}
