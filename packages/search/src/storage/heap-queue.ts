import { describe } from "../errors.ts";

/** A number, or several of which the first that differs decides. */
type Priority = number | readonly number[];

const isOrdered = (key: unknown): key is number => typeof key === "number" && !Number.isNaN(key);

/**
 * A binary heap of any items, the least priority first.
 *
 * @example new HeapQueue<string>().push("near", [distance, -score]);
 */
export class HeapQueue<Item = number> {
  readonly #items: Item[] = [];
  readonly #priorities: Priority[] = [];
  /** The length of every priority, or 0 if they are numbers. The first one decides it. */
  #keyCount: number | undefined;

  get size(): number {
    return this.#items.length;
  }

  /** An array is copied, so the caller may change or reuse it. */
  push(item: Item, priority: Priority): void {
    this.#siftUp(this.size, item, this.#checkedCopy(priority));
  }

  /** Removes an item of the least priority; `undefined` if there is none. */
  pop(): Item | undefined {
    const items = this.#items;
    const priorities = this.#priorities;
    const least = items[0];
    const last = items.length - 1;
    // The gap at the root moves down to a leaf, and the last item is sifted up from there.
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (isLess(priorities[child + 1], priorities[child])) child++;
      items[hole] = items[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    if (last > 0) this.#siftUp(hole, items[last], priorities[last]);
    items.pop();
    priorities.pop();
    return least;
  }

  /** The priority of the next item, or the first number of an array; `Infinity` if there is no item. */
  leastPriority(): number {
    const least = this.#priorities[0] ?? Infinity;
    return typeof least === "number" ? least : least[0];
  }

  #checkedCopy(priority: Priority): Priority {
    const keys = Array.isArray(priority) ? [...priority] : undefined;
    if (keys === undefined ? !isOrdered(priority) : keys.length === 0 || !keys.every(isOrdered)) {
      const shown = keys === undefined ? describe(priority) : `[${keys.map(describe).join(", ")}]`;
      throw new RangeError(`A priority must be a number or an array of numbers, and never NaN, not ${shown}`);
    }
    const keyCount = keys?.length ?? 0;
    this.#keyCount ??= keyCount;
    if (keyCount === this.#keyCount) return keys ?? priority;
    const shape = this.#keyCount === 0 ? "numbers" : `arrays of length ${this.#keyCount}`;
    throw new RangeError(`The priorities of this queue are ${shape}, so it cannot take ${describe(priority)}`);
  }

  #siftUp(from: number, item: Item, priority: Priority): void {
    const items = this.#items;
    const priorities = this.#priorities;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (isLess(priorities[parent], priority)) break;
      items[hole] = items[parent];
      priorities[hole] = priorities[parent];
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }
}

/** Compares two priorities of the same shape. */
function isLess(a: Priority, b: Priority): boolean {
  if (typeof a === "number" || typeof b === "number") return a < b;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at]) return a[at] < b[at];
  }
  return false;
}
