// The store for a description that has `key`, `size`, `index` or `tree`. It numbers the keys, and the engine holds the
// states. Without a `key`, a state is its own key. With `tree`, every state gets a new number and none is looked up.
//
// A key goes to one of two tables. String keys go to an index, as do number and bigint keys if `index` or `size`
// supplied that index. All other keys go to a `ValueTable`. The two share one sequence of numbers.

import { checkKey, checkKeyBelow } from "../checks.ts";
import { describe } from "../errors.ts";
import type { Identity } from "../space.ts";
import { Column } from "../storage/column.ts";
import type { Index, Key } from "../storage/indexes.ts";
import { LargeMap } from "../storage/large-map.ts";
import { NO_ROW } from "../storage/row-table.ts";
import type { Store } from "./store.ts";
import { ValueTable } from "./value-table.ts";

export class KeyedStore<State> implements Store<State> {
  size = 0;
  readonly #identity: Identity<State>;
  /** Holds the keys for which `#isIndexed` is true. `#table` holds the rest. */
  readonly #index: Index;
  readonly #isIndexGiven: boolean;
  readonly #table = new ValueTable<unknown>();
  /**
   * For each row of the table, its key's number minus the row. For example, if the keys "a" and [1] arrive in that
   * order, [1] has row 0 and number 1. Nothing is stored while the two are equal.
   */
  readonly #numberMinusRow = new Column<number>();
  #textLength = 0;
  /** For each number that `renumber` gave, the first number that its key had. */
  readonly #firstNumbers = new Column<number>();

  constructor({ key, copy, size, tree }: Identity<State>, index: Index | undefined) {
    // The fields are copied to an object of one fixed shape, because V8 is slow to read from descriptions of many
    // shapes.
    this.#identity = { key, copy, size, tree };
    this.#index = index ?? new LargeMap();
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
    return row === NO_ROW ? NO_ROW : row + (this.#numberMinusRow.get(row) ?? 0);
  }

  /** Gives a key the next unused number. The key must either belong in the index, or be the table's last row. */
  #numberNext(key: unknown): number {
    if (typeof key === "string") this.#textLength += key.length;
    const row = this.#table.size - 1;
    if (this.#isIndexed(key)) this.#index.set(key, this.size);
    else if (this.size > row) this.#numberMinusRow.set(row, this.size - row);
    return this.size++;
  }
}
