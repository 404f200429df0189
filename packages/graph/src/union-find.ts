/** Items in groups that only ever merge. An item that has not been seen before starts in a group of its own. */
export class UnionFind<Item = number> {
  readonly #indexes = new Map<Item, number>();
  readonly #items: Item[] = [];
  readonly #parents: number[] = [];
  /** Kept up to date for roots only. */
  readonly #sizes: number[] = [];
  #groupCount = 0;

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.#root(item);
  }

  get groupCount(): number {
    return this.#groupCount;
  }

  /** The item that stands for the whole group. */
  find(item: Item): Item {
    return this.#items[this.#root(item)];
  }

  /** Merges the groups of two items, and tells whether they were apart. */
  union(first: Item, second: Item): boolean {
    let larger = this.#root(first);
    let smaller = this.#root(second);
    if (larger === smaller) return false;
    if (this.#sizes[larger] < this.#sizes[smaller]) [larger, smaller] = [smaller, larger];
    this.#parents[smaller] = larger;
    this.#sizes[larger] += this.#sizes[smaller];
    this.#groupCount--;
    return true;
  }

  connected(first: Item, second: Item): boolean {
    return this.#root(first) === this.#root(second);
  }

  sizeOf(item: Item): number {
    return this.#sizes[this.#root(item)];
  }

  /** Groups and their items are in the order that they were first seen. */
  groups(): Item[][] {
    const groups = new Map<number, Item[]>();
    for (const item of this.#items) {
      const root = this.#root(item);
      const group = groups.get(root);
      if (group === undefined) groups.set(root, [item]);
      else group.push(item);
    }
    return [...groups.values()];
  }

  #root(item: Item): number {
    const parents = this.#parents;
    let index = this.#indexes.get(item) ?? this.#add(item);
    while (parents[index] !== index) {
      // Skipping to the grandparent halves the path for the next walk.
      parents[index] = parents[parents[index]];
      index = parents[index];
    }
    return index;
  }

  #add(item: Item): number {
    const index = this.#items.push(item) - 1;
    this.#indexes.set(item, index);
    this.#parents.push(index);
    this.#sizes.push(1);
    this.#groupCount++;
    return index;
  }
}
