import { BitSet } from "@switchback/bitset";
import { Column } from "../storage/column.ts";
import { NO_ROW } from "../storage/row-table.ts";
import { ValueTable } from "./value-table.ts";

const FEWEST_DELETED_TO_COMPACT = 1024;

/** The entries in order of insertion. A deleted one keeps its row until the rest are copied to a `successor`. */
class Entries<Key, Value> {
  readonly keys = new ValueTable<Key>();
  readonly values = new Column<Value>();
  deleted: BitSet | undefined;
  successor: Entries<Key, Value> | undefined;
  wasCleared = false;

  isLive(row: number): boolean {
    return row !== NO_ROW && this.deleted?.has(row) !== true;
  }

  /** Returns the row of the successor at which a loop continues, if it had reached `row` here. */
  rowInSuccessor(row: number): number {
    let live = 0;
    if (!this.wasCleared) for (let earlier = 0; earlier < row; earlier++) live += Number(this.isLive(earlier));
    return live;
  }
}

/**
 * A `Map` whose keys are compared by their contents. It stores those contents, and yields copies.
 *
 * @example new ValueMap().set({ x: 1, y: 2 }, "a").get({ y: 2, x: 1 }); // "a"
 */
export class ValueMap<Key = unknown, Value = unknown> implements Iterable<[Key, Value]> {
  #entries = new Entries<Key, Value>();
  #size = 0;

  constructor(entries?: Iterable<readonly [Key, Value]> | null) {
    if (entries) for (const [key, value] of entries) this.set(key, value);
  }

  get size(): number {
    return this.#size;
  }

  has(key: Key): boolean {
    return this.#entries.isLive(this.#entries.keys.find(key));
  }

  get(key: Key): Value | undefined {
    const row = this.#entries.keys.find(key);
    return row === NO_ROW ? undefined : this.#entries.values.get(row);
  }

  set(key: Key, value: Value): this {
    const entries = this.#entries;
    const unused = entries.keys.size;
    let row = entries.keys.add(key);
    if (!entries.isLive(row)) row = entries.keys.renumber(key);
    if (row === unused) this.#size++;
    entries.values.set(row, value);
    return this;
  }

  delete(key: Key): boolean {
    const entries = this.#entries;
    const row = entries.keys.find(key);
    if (!entries.isLive(row)) return false;
    entries.deleted ??= new BitSet();
    entries.deleted.add(row);
    entries.values.set(row, undefined);
    this.#size--;
    if (entries.keys.size > 2 * this.#size + FEWEST_DELETED_TO_COMPACT) this.#compact();
    return true;
  }

  clear(): void {
    this.#entries.wasCleared = true;
    this.#startSuccessor();
  }

  keys(): IterableIterator<Key> {
    return this.#iterate(({ keys }, row) => keys.stateOf(row));
  }

  values(): IterableIterator<Value> {
    return this.#iterate(({ values }, row) => values.get(row) as Value);
  }

  entries(): IterableIterator<[Key, Value]> {
    return this.#iterate(({ keys, values }, row) => [keys.stateOf(row), values.get(row) as Value]);
  }

  [Symbol.iterator](): IterableIterator<[Key, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: Key, map: this) => void, thisArgument?: unknown): void {
    for (const [key, value] of this) visit.call(thisArgument, value, key, this);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): Map<Key, Value> {
    return new Map(this);
  }

  /** As with `Map`, a loop sees the entries that are added while it runs, and goes on after a `break`. */
  #iterate<Item>(itemAt: (entries: Entries<Key, Value>, row: number) => Item): IterableIterator<Item> {
    let entries = this.#entries;
    let row = 0;
    let done = false;
    return {
      next(): IteratorResult<Item> {
        for (; entries.successor !== undefined; entries = entries.successor) row = entries.rowInSuccessor(row);
        while (!entries.isLive(row)) row++;
        done ||= row === entries.keys.size;
        return { done, value: done ? undefined : itemAt(entries, row++) } as IteratorResult<Item>;
      },
      [Symbol.iterator](): IterableIterator<Item> {
        return this;
      },
    };
  }

  #compact(): void {
    const old = this.#entries;
    this.#startSuccessor();
    for (let row = 0; row < old.keys.size; row++) {
      if (old.isLive(row)) this.set(old.keys.stateOf(row), old.values.get(row) as Value);
    }
  }

  #startSuccessor(): void {
    this.#entries.successor = new Entries();
    this.#entries = this.#entries.successor;
    this.#size = 0;
  }
}
