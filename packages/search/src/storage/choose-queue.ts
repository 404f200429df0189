import { checkCount } from "../checks.ts";
import { BucketRing, MOST_REACH } from "./bucket-ring.ts";
import { IntegerHeap } from "./integer-heap.ts";
import type { Queue } from "./queue.ts";

/** Makes the priority queue of an engine: the user's own if the description has `queue`, and otherwise a bucket ring. */
export function chooseQueue({ queue, maxCost = Infinity }: { queue?: () => Queue; maxCost?: number }): Queue {
  checkCount("maxCost", maxCost);
  return queue?.() ?? new BucketRing<number>(maxCost <= MOST_REACH ? maxCost : Infinity, IntegerHeap);
}
