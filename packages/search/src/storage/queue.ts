/** A priority queue. A search puts whole numbers in it. */
export interface Queue<Item = number> {
  push(item: Item, priority: number): void;
  /** Removes an item of the least priority; `undefined` if there is none. */
  pop(): Item | undefined;
  /** The priority of the item that `pop` would return; `Infinity` if there is none. */
  leastPriority(): number;
}
