import { checkCount } from "../checks.ts";
import type { Queue } from "./queue.ts";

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
    if (step >>> 0 !== step || step > this.maxStep) throw outOfReach(priority, this.lastPopped, this.maxStep);
    bucketOf(this.ring, priority).push(item);
  }

  pop(): number | undefined {
    if (this.front.length === 0) {
      const priority = this.leastPriority();
      if (priority === Infinity) return undefined;
      this.lastPopped = priority;
      this.front = bucketOf(this.ring, priority);
    }
    return this.front.pop();
  }

  leastPriority(): number {
    for (let step = 0; step <= this.maxStep; step++) {
      if (bucketOf(this.ring, this.lastPopped + step).length > 0) return this.lastPopped + step;
    }
    return Infinity;
  }
}

function bucketOf(ring: number[][], priority: number): number[] {
  return ring[priority & (ring.length - 1)];
}

function outOfReach(priority: number, least: number, maxStep: number): RangeError {
  return new RangeError(
    `This bucket queue now takes whole priorities from ${least} to ${least + maxStep}, not ${priority}`,
  );
}
