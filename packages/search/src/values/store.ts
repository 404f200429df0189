import { checkCount, checkKey, checkKeyBelow } from "../checks.ts";
import { describe } from "../errors.ts";
import { MAX_DENSE_SIZE } from "../limits.ts";
import type { Identity } from "../space.ts";
import { Column } from "../storage/column.ts";
import { DenseIndex, type Index, type Key } from "../storage/indexes.ts";
import { Maps } from "../storage/maps.ts";
import { NO_ROW } from "../storage/row-table.ts";
import { ValueTable } from "./value-table.ts";

/** Numbers states in order of arrival, equal states alike, and gives them back. */
export interface Store<State> {
  readonly size: number;
  /** Roughly the memory that the contents of the states or keys take. */
  readonly bytes: number;
  /** A state's number, or -1. */
  find(state: State): number;
  /** A state's number, which is the next unused one if the state is new. */
  add(state: State): number;
  /** Gives a state the next unused number, by which it is found from now on. */
  renumber(state: State): number;
  /** What the caller must keep beside the number to get this very state back: nothing, if it is stored by value. */
  keep(state: State): State | undefined;
  stateOf(number: number, kept: State | undefined): State;
  /** Throws if a state that was kept has been changed since, so that it has another key. */
  checkUnchanged(number: number, kept: State | undefined): void;
}

/** A store that `isSmall` holds about one path and is often replaced, so it gets no index with a place for every key. */
export function chooseStore<State>(identity: Identity<State>, isSmall = false): Store<State> {
  const { key, tree, size, index } = identity;
  if (key === undefined && !tree && size === undefined && index === undefined) return new ValueTable();
  if (tree) return new KeyedStore(identity, undefined);
  checkCount("size", size);
  const isDense = size !== undefined && size <= MAX_DENSE_SIZE;
  return new KeyedStore(identity, isSmall ? undefined : (index?.() ?? (isDense ? new DenseIndex(size) : undefined)));
}

/** The store for a description that says more than that a state is its contents. It holds keys, and the caller states. */
class KeyedStore<State> implements Store<State> {
  size = 0;
  readonly #identity: Identity<State>;
  /** A given index takes every primitive key. The library's own takes the strings, and the table takes the rest. */
  readonly #index: Index;
  readonly #isIndexGiven: boolean;
  readonly #table = new ValueTable<unknown>();
  /** How far the number of each of the table's keys is ahead of its row, where keys of both kinds have come. */
  readonly #leads = new Column<number>();
  #textLength = 0;
  /** For each number that `renumber` gave, the first number that its key had. */
  readonly #firstNumbers = new Column<number>();

  constructor({ key, copy, size, tree }: Identity<State>, index: Index | undefined) {
    // Descriptions come in many shapes, and V8 is slow to read a field of those.
    this.#identity = { key, copy, size, tree };
    this.#index = index ?? new Maps();
    this.#isIndexGiven = index !== undefined;
  }

  get bytes(): number {
    return this.#textLength + this.#table.bytes;
  }

  find(state: State): number {
    if (this.#identity.tree) throw new TypeError("A search with `tree: true` cannot look a state up");
    const key = this.#keyOf(state);
    return this.#isIndexed(key) ? (this.#index.get(key) ?? NO_ROW) : this.#numberOfRow(this.#table.find(key));
  }

  add(state: State): number {
    if (this.#identity.tree) return this.size++;
    const key = this.#keyOf(state);
    checkKey(key, state);
    if (this.#isIndexed(key)) return this.#index.get(key) ?? this.#numberNext(key);
    const unused = this.#table.size;
    const row = this.#table.add(key);
    return row < unused ? this.#numberOfRow(row) : this.#numberNext(key);
  }

  renumber(state: State): number {
    this.#firstNumbers.set(this.size, this.#firstNumberOf(this.find(state)));
    const key = this.#keyOf(state);
    if (!this.#isIndexed(key)) this.#table.renumber(key);
    return this.#numberNext(key);
  }

  keep(state: State): State {
    const { copy } = this.#identity;
    return copy === undefined ? this.stateOf(NO_ROW, state) : copy(state);
  }

  /** Without a `key`, a state still counts by its contents, and so is copied on its way in and out. */
  stateOf(_number: number, kept: State | undefined): State {
    const isShared = typeof kept !== "object" || this.#identity.key !== undefined || this.#identity.tree;
    return (isShared ? kept : this.#table.stateOf(this.#table.find(kept))) as State;
  }

  checkUnchanged(number: number, kept: State | undefined): void {
    if (typeof kept !== "object" || this.#identity.tree) return;
    const found = this.find(kept);
    if (found === number || (found > number && this.#firstNumberOf(found) === this.#firstNumberOf(number))) return;
    const advice = "pass a new object each time, or give `copy`";
    throw new Error(`State ${describe(kept)} was changed after it was passed to \`go\`: ${advice}`);
  }

  #firstNumberOf(number: number): number {
    return this.#firstNumbers.get(number) ?? number;
  }

  #keyOf(state: State): unknown {
    const { key: keyOf, size } = this.#identity;
    const key = keyOf === undefined ? state : keyOf(state);
    checkKeyBelow(size, key, state);
    return key;
  }

  #isIndexed(key: unknown): key is Key {
    return typeof key === "string" || (this.#isIndexGiven && (typeof key === "number" || typeof key === "bigint"));
  }

  #numberOfRow(row: number): number {
    return row === NO_ROW ? NO_ROW : row + (this.#leads.get(row) ?? 0);
  }

  /** For a key that belongs in the index, or is the table's last row. */
  #numberNext(key: unknown): number {
    if (typeof key === "string") this.#textLength += key.length;
    const row = this.#table.size - 1;
    if (this.#isIndexed(key)) this.#index.set(key, this.size);
    else if (this.size > row) this.#leads.set(row, this.size - row);
    return this.size++;
  }
}
