// A priority queue for small whole steps (Dial's algorithm). It has a bucket, which is a stack, for each whole priority
// from the last one popped to a little above it, so `push` and `pop` compare no items. The buckets form a ring, and are
// reused as the priorities rise. Any other priority, such as a fraction, goes to a binary heap, and `pop` takes from
// the ring or the heap, whichever has the lower priority.

import { checkCount } from "../checks.ts";
import type { Queue } from "./queue.ts";

/** Above this step, passing over empty buckets can cost more than a heap does. */
export const MOST_REACH = 1024;
/**
 * The ring is widened to fit a step only when the heap holds, beyond its first `FEW_ITEMS`, one item for every this
 * many buckets. A heap with fewer items is cheap enough.
 */
const BUCKETS_PER_ITEM = 16;
const FEW_ITEMS = 8;
const NO_BUCKET: never[] = [];

/**
 * The engines use this class directly, since they have checked their priorities. Users get `BucketQueue`, which checks
 * them.
 */
export class BucketRing<Item> implements Queue<Item> {
  /**
   * The buckets for the priorities from `base` to `base + reach`. The length is a power of two, so a priority's low
   * bits select its bucket.
   */
  private ring: Item[][] = [[]];
  private base = 0;
  private reach = 0;
  /** The bucket of `base`, which usually holds the next item. It is `NO_BUCKET` while the heap has a lower priority. */
  private front: Item[] = NO_BUCKET;
  private heap: Queue<Item> | undefined;
  declare private readonly Heap: new () => Queue<Item>;
  private inHeap = 0;
  private isPromised = false;

  constructor(maxStep: number, Heap: new () => Queue<Item>) {
    this.Heap = Heap;
    checkCount("maxStep", maxStep);
    this.isPromised = maxStep < 2 ** 31;
    if (this.isPromised) this.#widen(maxStep);
  }

  push(item: Item, priority: number): void {
    const step = priority - this.base;
    if (step >>> 0 === step && step <= this.reach) bucketOf(this.ring, priority).push(item);
    else this.#pushToHeap(item, priority);
  }

  pop(): Item | undefined {
    return this.front.length > 0 || this.#findFront() ? this.front.pop() : this.#popFromHeap();
  }

  leastPriority(): number {
    if (this.front.length > 0) return this.base;
    const leastInHeap = this.heap?.leastPriority() ?? Infinity;
    for (let step = 0; step <= this.reach && this.base + step <= leastInHeap; step++) {
      if (bucketOf(this.ring, this.base + step).length > 0) return this.base + step;
    }
    return leastInHeap;
  }

  /** Moves the ring on to the least priority, and tells whether that is in a bucket. */
  #findFront(): boolean {
    const least = this.leastPriority();
    if (least > this.base && least < 2 ** 52) this.base = Math.floor(least);
    this.front = least === this.base ? bucketOf(this.ring, least) : NO_BUCKET;
    return this.front.length > 0;
  }

  #pushToHeap(item: Item, priority: number): void {
    const { base, reach } = this;
    if (this.isPromised) {
      throw new RangeError(
        `This bucket queue now takes whole priorities from ${base} to ${base + reach}, not ${priority}`,
      );
    }
    this.heap ??= new this.Heap();
    this.heap.push(item, priority);
    const step = priority - base;
    const worthwhile = Math.min(MOST_REACH, BUCKETS_PER_ITEM * (++this.inHeap - FEW_ITEMS));
    if (step < 0) this.front = NO_BUCKET;
    else if (step >>> 0 === step && step <= worthwhile) this.#widen(Math.max(step, 2 * reach));
  }

  #popFromHeap(): Item | undefined {
    if (this.inHeap > 0) this.inHeap--;
    return this.heap?.pop();
  }

  #widen(reach: number): void {
    const old = this.ring;
    const ring: Item[][] = [];
    while (ring.length < 2 ** (32 - Math.clz32(reach))) ring.push([]);
    for (let at = this.base; at <= this.base + this.reach; at++) ring[at & (ring.length - 1)] = bucketOf(old, at);
    this.ring = ring;
    this.reach = reach;
  }
}

function bucketOf<Item>(ring: Item[][], priority: number): Item[] {
  return ring[priority & (ring.length - 1)];
}
