import { checkCount } from "./checks.ts";
import { doubled } from "./typed-arrays.ts";

/** A priority queue of 32-bit integers. */
export interface Queue {
  push(item: number, priority: number): void;
  /** Removes an item of the least priority; `undefined` if there is none. */
  pop(): number | undefined;
  /** The priority of the item that `pop` would return; `Infinity` if there is none. */
  leastPriority(): number;
}

/** Above this `maxCost`, stepping over empty buckets can cost more than a heap does. */
const MOST_BUCKETS = 1024;

export function chooseQueue({ queue, maxCost }: { queue?: () => Queue; maxCost?: number }): Queue {
  checkCount("maxCost", maxCost);
  if (queue !== undefined) return queue();
  return maxCost !== undefined && maxCost <= MOST_BUCKETS ? new BucketQueue(maxCost) : new HeapQueue();
}

/** A binary heap in two typed arrays, for any priorities. */
export class HeapQueue implements Queue {
  private items = new Int32Array(16);
  private priorities = new Float64Array(16);
  private size = 0;

  push(item: number, priority: number): void {
    if (this.size === this.items.length) {
      this.items = doubled(this.items);
      this.priorities = doubled(this.priorities);
    }
    this.raise(this.size++, item, priority);
  }

  /** Sinks the root's hole to a leaf, with no branch to mispredict, and lets the last item rise from there. */
  pop(): number | undefined {
    if (this.size === 0) return undefined;
    const { items, priorities } = this;
    const least = items[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += +(priorities[child + 1] < priorities[child]);
      items[hole] = items[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    this.raise(hole, items[last], priorities[last]);
    return least;
  }

  leastPriority(): number {
    return this.size === 0 ? Infinity : this.priorities[0];
  }

  /** An item rises past its equals, so that A* follows one of many equally good paths instead of all of them. */
  private raise(from: number, item: number, priority: number): void {
    const { items, priorities } = this;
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

/** A ring of stacks, one for each priority from the last one popped (at first 0) to `maxStep` above it. */
export class BucketQueue implements Queue {
  private readonly ring: number[][] = [[]];
  /** The bucket of the priority last popped, which most often holds the next item too. */
  private front: number[] = this.ring[0];
  private lastPopped = 0;
  private maxStep = 0;

  constructor(maxStep: number) {
    checkCount("maxStep", maxStep);
    this.maxStep = maxStep;
    // A power of two, so that a mask wraps a priority around the ring.
    while (this.ring.length < 2 ** (32 - Math.clz32(maxStep))) this.ring.push([]);
  }

  push(item: number, priority: number): void {
    const step = priority - this.lastPopped;
    if (step >>> 0 !== step || step > this.maxStep) throw this.outOfReach(priority);
    this.bucket(priority).push(item);
  }

  pop(): number | undefined {
    if (this.front.length === 0) {
      const priority = this.leastPriority();
      if (priority === Infinity) return undefined;
      this.lastPopped = priority;
      this.front = this.bucket(priority);
    }
    return this.front.pop();
  }

  leastPriority(): number {
    for (let step = 0; step <= this.maxStep; step++) {
      if (this.bucket(this.lastPopped + step).length > 0) return this.lastPopped + step;
    }
    return Infinity;
  }

  private bucket(priority: number): number[] {
    return this.ring[priority & (this.ring.length - 1)];
  }

  private outOfReach(priority: number): RangeError {
    const reach = `${this.lastPopped} to ${this.lastPopped + this.maxStep}`;
    return new RangeError(`This bucket queue now takes whole priorities from ${reach}, not ${priority}`);
  }
}
