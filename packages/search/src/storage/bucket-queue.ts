import { describe } from "../errors.ts";
import { BucketRing } from "./bucket-ring.ts";
import { HeapQueue } from "./heap-queue.ts";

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
