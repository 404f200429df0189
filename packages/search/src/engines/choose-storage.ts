import { checkCount } from "../checks.ts";
import type { Identity } from "../space.ts";
import { AdaptiveQueue } from "../storage/adaptive-queue.ts";
import { BucketQueue } from "../storage/bucket-queue.ts";
import type { Queue } from "../storage/queue.ts";
import { ValueTable } from "../values/value-table.ts";
import { isPrimitiveKey, Keys } from "./keys.ts";

/** Gives each distinct state a number. A `ValueTable` also stores the state, and with `Keys` the caller does. */
export type Numbering<State> = ValueTable<State> | Keys<State>;

/** Both kinds take any state. The first one only shows which will be faster. */
export function chooseNumbering<State>(identity: Identity<State>, first: State | undefined): Numbering<State> {
  const { key, tree, size } = identity;
  const isByValue = key === undefined && !tree && size === undefined && first !== undefined && !isPrimitiveKey(first);
  return isByValue ? new ValueTable() : new Keys(identity);
}

/** Above this `maxCost`, stepping over empty buckets can cost more than a heap does. */
const MOST_BUCKETS = 1024;

export function chooseQueue({ queue, maxCost }: { queue?: () => Queue; maxCost?: number }): Queue {
  checkCount("maxCost", maxCost);
  if (queue !== undefined) return queue();
  return maxCost !== undefined && maxCost <= MOST_BUCKETS ? new BucketQueue(maxCost) : new AdaptiveQueue();
}
