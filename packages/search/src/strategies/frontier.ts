import { checkCount, keyOutsideSize } from "../checks.ts";
import { oneOrMany } from "../space.ts";
import { integers } from "../storage/typed-arrays.ts";

/**
 * A breadth-first queue for states that are whole numbers below `size`. The caller loops over the frontier and adds
 * each state's successors. It has no callbacks, so V8 optimises the caller's loop apart from any other search.
 */
export class Frontier implements IterableIterator<number> {
  readonly #queue: Int32Array;
  /** Each state's parent plus one; 0 if it has not been added. A start is its own parent. */
  readonly #parents: Int32Array;
  #added = 0;
  #taken = 0;
  #current = 0;

  constructor({ size, start, starts }: { size: number } & OneOrManyStarts) {
    checkCount("size", size);
    if (!(size < 2 ** 31)) throw new RangeError(`A \`Frontier\` needs a \`size\` below 2^31, not ${size}`);
    this.#queue = new Int32Array(size);
    this.#parents = integers(size);
    for (const state of oneOrMany("start", start, starts)) {
      this.#current = state;
      this.add(state);
    }
  }

  /** Queues a successor of the state last taken, unless it was added before. Tells whether it is new. */
  add(state: number): boolean {
    const parent = this.#parentMark(state);
    if (parent > 0) return false;
    if (parent !== 0) throw keyOutsideSize(state, state, this.#parents.length);
    this.#parents[state] = this.#current + 1;
    this.#queue[this.#added++] = state;
    return true;
  }

  has(state: number): boolean {
    return this.#parentMark(state) > 0;
  }

  /** Returns -1 for anything but a number, because a typed array would read "7" or [7] as the index 7. */
  #parentMark(state: number): number {
    return typeof state === "number" ? this.#parents[state] : -1;
  }

  /** A shortest path from a start; `undefined` if the state has not been added. */
  pathTo(state: number): number[] | undefined {
    if (!this.has(state)) return undefined;
    const path = [state];
    for (let at = state; this.#parents[at] - 1 !== at; at = this.#parents[at] - 1) path.push(this.#parents[at] - 1);
    return path.reverse();
  }

  next(): IteratorResult<number> {
    const done = this.#taken === this.#added;
    if (!done) this.#current = this.#queue[this.#taken++];
    return { done, value: this.#current } as IteratorResult<number>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

type OneOrManyStarts = { start: number; starts?: undefined } | { start?: undefined; starts: Iterable<number> };
