import type { MemoryBudget } from "@switchback/puzzle";

export const EMPTY = -1;

const NO_ENTRY = 0;
const NO_PRIORITY = 1 << 30;

/**
 * A queue of whole numbers by small priorities: lowest first, and newest first among equals. Unlike Dijkstra's bucket
 * queue it takes priorities below the last one popped, which a search that can go back in time needs. The library's puts
 * those in a heap, and with it the crowds take half as long again.
 */
export class BucketQueue {
  readonly #memory: MemoryBudget;
  /** The newest entry of each priority. */
  #newest: Int32Array;
  /** An entry is two integers: an item, then the entry of the same priority before it. */
  #entries: Int32Array;
  #lastEntry = NO_ENTRY;
  #lowest = NO_PRIORITY;
  #highest = -1;

  constructor(memory: MemoryBudget) {
    this.#memory = memory;
    this.#newest = memory.integers(256);
    this.#entries = memory.integers(1024);
  }

  push(item: number, priority: number): void {
    this.#lastEntry += 2;
    const entry = this.#lastEntry;
    if (entry === this.#entries.length) this.#entries = this.#memory.enlarged(this.#entries, entry + 2);
    if (priority >= this.#newest.length) this.#newest = this.#memory.enlarged(this.#newest, priority + 1);
    this.#entries[entry] = item;
    this.#entries[entry + 1] = this.#newest[priority];
    this.#newest[priority] = entry;
    if (priority < this.#lowest) this.#lowest = priority;
    if (priority > this.#highest) this.#highest = priority;
  }

  /** The next item, or `EMPTY`. */
  pop(): number {
    const newest = this.#newest;
    for (let priority = this.#lowest; priority <= this.#highest; priority++) {
      const entry = newest[priority];
      if (entry === NO_ENTRY) continue;
      this.#lowest = priority;
      newest[priority] = this.#entries[entry + 1];
      return this.#entries[entry];
    }
    this.#lowest = NO_PRIORITY;
    this.#highest = -1;
    return EMPTY;
  }

  clear(): void {
    for (let priority = this.#lowest; priority <= this.#highest; priority++) this.#newest[priority] = NO_ENTRY;
    this.#lastEntry = NO_ENTRY;
    this.#lowest = NO_PRIORITY;
    this.#highest = -1;
  }
}
