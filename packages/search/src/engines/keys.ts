import { checkCount, checkKeyBelow, checkKeyIsDefined } from "../checks.ts";
import { describe } from "../errors.ts";
import { MAX_DENSE_SIZE } from "../limits.ts";
import type { Identity } from "../space.ts";
import { Column } from "../storage/column.ts";
import { HashIndex } from "../storage/hash-index.ts";
import { DenseIndex, type Index, type Key } from "../storage/indexes.ts";
import { NO_ROW } from "../storage/row-table.ts";
import { ValueTable } from "../values/value-table.ts";
import { NO_NODE } from "./engine.ts";

export const isPrimitiveKey = (key: unknown): key is Key =>
  typeof key === "number" || typeof key === "string" || typeof key === "bigint";

/** The functions that have had a warning: a `key`, or the `moves` of states that are their own keys. */
const warnedOf = new WeakSet<object>();

/** The keys that are compared by their contents. Each has a row in the table, and that row's latest node. */
class ValueKeys {
  readonly table = new ValueTable<unknown>();
  readonly nodeOfRow = new Column<number>();
  readonly rowOfNode = new Column<number>();
}

/** Numbers states in order of arrival, by their keys. It keeps no state. */
export class Keys<State> {
  size = 0;
  /** The characters of all the keys that are strings. */
  #textLength = 0;
  readonly #identity: Identity<State> & { moves?: object };
  /** For numbers, strings and bigints. A space that is a tree has none. */
  readonly #index: Index | undefined;
  #valueKeys: ValueKeys | undefined;

  constructor(identity: Identity<State>) {
    const { tree, size, index } = identity;
    this.#identity = identity;
    if (tree) return;
    checkCount("size", size);
    this.#index = index?.() ?? (size !== undefined && size <= MAX_DENSE_SIZE ? new DenseIndex(size) : new HashIndex());
  }

  /** Roughly the memory that the keys' contents take. */
  get bytes(): number {
    return this.#textLength + (this.#valueKeys?.table.bytes ?? 0);
  }

  find(state: State): number {
    if (this.#index === undefined) throw new TypeError("A search with `tree: true` cannot look a state up");
    const key = this.#keyOf(state);
    if (isPrimitiveKey(key)) return this.#index.get(key) ?? NO_NODE;
    const row = this.#valueKeys?.table.find(key) ?? NO_ROW;
    return row === NO_ROW ? NO_NODE : (this.#valueKeys?.nodeOfRow.get(row) as number);
  }

  /** A state's number, which is the next unused one if its key is new. */
  add(state: State): number {
    if (this.#index === undefined) return this.size++;
    const key = this.#keyOf(state);
    if (!isPrimitiveKey(key)) return this.#addValueKey(key, state, false);
    return this.#index.get(key) ?? this.#numberPrimitiveKey(key, state);
  }

  /** Gives a state the next unused number, by which it is found from now on. */
  renumber(state: State): number {
    const key = this.#keyOf(state);
    return isPrimitiveKey(key) ? this.#numberPrimitiveKey(key, state) : this.#addValueKey(key, state, true);
  }

  /** Throws if a state whose key is compared by its contents no longer has the key with which it was numbered. */
  checkUnchanged(node: number, state: State): void {
    const row = this.#valueKeys?.rowOfNode.get(node);
    if (row !== undefined && this.#valueKeys?.table.find(this.#keyOf(state)) !== row) {
      const advice = "pass a new object each time, or give `copy`";
      throw new Error(`State ${describe(state)} was changed after it was passed to \`go\`: ${advice}`);
    }
  }

  #keyOf(state: State): unknown {
    const { key: keyOf, size } = this.#identity;
    const key = keyOf === undefined ? state : keyOf(state);
    if (size !== undefined) checkKeyBelow(size, key, state);
    return key;
  }

  #numberPrimitiveKey(key: Key, state: State): number {
    if (typeof key === "string") this.#textLength += key.length;
    else if (typeof key === "number" && !(Math.abs(key) <= Number.MAX_SAFE_INTEGER)) this.#checkLargeKey(key, state);
    (this.#index as Index).set(key, this.size);
    return this.size++;
  }

  /** Such a key may be exact, so it is allowed. More often it is a sum or product that was rounded. */
  #checkLargeKey(key: number, state: State): void {
    checkKeyIsDefined(key, state);
    const source = this.#identity.key ?? this.#identity.moves ?? this.#identity;
    if (warnedOf.has(source) || !Number.isFinite(key)) return;
    warnedOf.add(source);
    const risk = "numbers past 2^53 are rounded, so different states may count as one. Use an array or a bigint.";
    console.warn(`State ${describe(state)} has key ${key}: ${risk}`);
  }

  #addValueKey(key: unknown, state: State, renumbers: boolean): number {
    checkKeyIsDefined(key, state);
    this.#valueKeys ??= new ValueKeys();
    const { table, nodeOfRow, rowOfNode } = this.#valueKeys;
    const row = table.add(key);
    const known = nodeOfRow.get(row);
    if (known !== undefined && !renumbers) return known;
    nodeOfRow.set(row, this.size);
    rowOfNode.set(this.size, row);
    return this.size++;
  }
}
