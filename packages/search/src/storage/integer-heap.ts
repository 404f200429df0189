import type { Queue } from "./queue.ts";
import { floats, grown, integers } from "./typed-arrays.ts";

/** A binary heap in two typed arrays, for the engines' nodes. It checks nothing, and an item must fit 32 bits. */
export class IntegerHeap implements Queue {
  #items = integers(16);
  #priorities = floats(16);
  #size = 0;

  push(item: number, priority: number): void {
    if (this.#size === this.#items.length) {
      this.#items = grown(this.#items);
      this.#priorities = grown(this.#priorities);
    }
    this.#siftUp(this.#size++, item, priority);
  }

  /** Bottom-up deletion: moves the gap at the root down to a leaf, without a branch, and sifts the last item up. */
  pop(): number | undefined {
    if (this.#size === 0) return undefined;
    const items = this.#items;
    const priorities = this.#priorities;
    const least = items[0];
    const last = --this.#size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += +(priorities[child + 1] < priorities[child]);
      items[hole] = items[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    this.#siftUp(hole, items[last], priorities[last]);
    return least;
  }

  leastPriority(): number {
    return this.#size === 0 ? Infinity : this.#priorities[0];
  }

  /** An item moves up past its equals, so that A* follows one of many equally good paths instead of all of them. */
  #siftUp(from: number, item: number, priority: number): void {
    const items = this.#items;
    const priorities = this.#priorities;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (priorities[parent] < priority) break;
      items[hole] = items[parent];
      priorities[hole] = priorities[parent];
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }
}
