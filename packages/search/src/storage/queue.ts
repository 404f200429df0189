/** A priority queue of 32-bit integers. */
export interface Queue {
  push(item: number, priority: number): void;
  /** Removes an item of the least priority; `undefined` if there is none. */
  pop(): number | undefined;
  /** The priority of the item that `pop` would return; `Infinity` if there is none. */
  leastPriority(): number;
}
