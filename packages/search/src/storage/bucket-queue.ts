// Dial's algorithm: a ring of stacks, one for each whole priority a little above the last one popped. A binary heap takes
// whatever does not suit the ring, and `pop` takes the lesser of the two fronts.

import { checkCount } from "../checks.ts";
import { describe } from "../errors.ts";
import { HeapQueue } from "./heap-queue.ts";
import { IntegerHeap } from "./integer-heap.ts";
import type { Queue } from "./queue.ts";

/** Above this step, passing over empty buckets can cost more than a heap does. */
const MOST_REACH = 1024;
/** The ring widens for a step once the heap has an item for every so many buckets, beyond a few that cost it little. */
const BUCKETS_PER_ITEM = 16;
const FEW_ITEMS = 8;
const NO_BUCKET: never[] = [];

/** The engines use this as it is, since they have checked their priorities and their items are integers. */
class BucketRing<Item> implements Queue<Item> {
  /** The priorities from `base` to `reach` above it. The length is a power of two, and a priority's bucket its low bits. */
  private ring: Item[][] = [[]];
  private base = 0;
  private reach = 0;
  /** The bucket of `base`, while the heap has nothing less. It most often holds the next item. */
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

/** A queue for any items and any number as a priority, which takes constant time for small whole steps. */
export class BucketQueue<Item = number> extends BucketRing<Item> {
  /** `maxStep` promises whole priorities, from the last one popped (at first 0) to that much above it. */
  constructor(maxStep = Infinity) {
    super(maxStep, HeapQueue<Item>);
  }

  override push(item: Item, priority: number): void {
    if (typeof priority !== "number") throw new RangeError(`A priority must be a number, not ${describe(priority)}`);
    super.push(item, priority);
  }
}

export function chooseQueue({ queue, maxCost = Infinity }: { queue?: () => Queue; maxCost?: number }): Queue {
  checkCount("maxCost", maxCost);
  return queue?.() ?? new BucketRing<number>(maxCost <= MOST_REACH ? maxCost : Infinity, IntegerHeap);
}

function bucketOf<Item>(ring: Item[][], priority: number): Item[] {
  return ring[priority & (ring.length - 1)];
}
