import { checkKey } from "../checks.ts";
import { ADD, FIND, type Mode, NO_ROW, RENUMBER, RowTable } from "../storage/row-table.ts";
import { Decoder } from "./decoder.ts";
import { Encoder } from "./encoder.ts";
import { hasOneValuePerIndex } from "./extras.ts";
import { DECLINED, type Shortcut, shortcutFor } from "./layouts.ts";
import { Symbols } from "./symbols.ts";
import { isSmallInteger, writeNumber } from "./words.ts";

/** The `Store` for values, by their contents. It keeps none of the caller's objects, so none can change. */
export class ValueTable<Value> {
  readonly #rows = new RowTable();
  readonly #symbols = new Symbols();
  readonly #encoder = new Encoder(this.#rows, this.#symbols);
  readonly #decoder = new Decoder(this.#symbols);
  /** For values that are shaped like the last one that was encoded, and have its header. */
  #shortcut: Shortcut | undefined;
  #header = 0;

  get size(): number {
    return this.#rows.size;
  }

  get bytes(): number {
    return 4 * this.#rows.end + this.#symbols.textLength;
  }

  find(value: Value): number {
    return this.#lookUp(value, FIND);
  }

  add(value: Value): number {
    return this.#lookUp(value, ADD);
  }

  /** As `add`, for a function's rest parameter. That cannot have extras, so the time to look for them is saved. */
  addArguments(values: Value & unknown[]): number {
    const row = this.#shortcut?.(values, this.#header, this.#rows, this.#symbols, ADD) ?? DECLINED;
    return row === DECLINED ? this.#lookUpEncoded(values, ADD, true) : row;
  }

  renumber(value: Value): number {
    return this.#lookUpEncoded(value, RENUMBER);
  }

  keep(value: Value): undefined {
    checkKey(value, value);
  }

  checkUnchanged(): void {}

  /** A new copy of the value with a number. */
  stateOf(row: number): Value {
    const { words } = this.#rows;
    const offset = this.#rows.offsetOf(row);
    return (isSmallInteger(words[offset]) ? words[offset] : this.#decoder.decode(words, offset)) as Value;
  }

  /** Finds a known integer in little enough code to be inlined. */
  #lookUp(value: Value, mode: Mode): number {
    if (typeof value === "object") return this.#lookUpObject(value, mode);
    const row = typeof value === "number" && isSmallInteger(value) ? this.#rows.rowOfWord(value) : NO_ROW;
    return row === NO_ROW ? this.#lookUpPrimitive(value, mode) : row;
  }

  #lookUpPrimitive(value: Value, mode: Mode): number {
    const rows = this.#rows;
    if (typeof value === "number") return rows.lookUp(writeNumber(value, rows.words, rows.end) - rows.end, mode);
    if (typeof value !== "string") return rows.lookUp(this.#encoder.encode(value, mode), mode);
    rows.words[rows.end] = this.#symbols.wordOfAtom(value, mode);
    return rows.lookUp(1, mode);
  }

  /**
   * The shortcut reads only an array's items, and looking for extras costs more than it does. So that waits until the
   * items are found, unless a row may be added or some row has extras.
   */
  #lookUpObject(value: Value & (object | null), mode: Mode): number {
    if (value === null || this.#shortcut === undefined) return this.#lookUpEncoded(value, mode);
    const isArray = Array.isArray(value);
    const checksLater = isArray && mode === FIND && !this.#encoder.hasWrittenExtras;
    if (isArray && !checksLater && !hasOneValuePerIndex(value)) return this.#lookUpEncoded(value, mode);
    const row = this.#shortcut(value, this.#header, this.#rows, this.#symbols, mode);
    const isSettled = row !== DECLINED && (!checksLater || row === NO_ROW || hasOneValuePerIndex(value));
    return isSettled ? row : this.#lookUpEncoded(value, mode);
  }

  #lookUpEncoded(value: Value, mode: Mode, isBare = false): number {
    const rows = this.#rows;
    const length = this.#encoder.encode(value, mode, isBare);
    this.#header = rows.words[rows.end];
    this.#shortcut = shortcutFor(this.#header, length, this.#symbols.layouts);
    return rows.lookUp(length, mode);
  }
}
