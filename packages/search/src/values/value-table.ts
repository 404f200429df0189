// The store that compares values by their contents. Searches without a `key` use it, and so do `ValueMap` and
// `memoize`. The encoder writes a value as a row of words, the `RowTable` numbers the row, and the decoder builds a new
// copy from the row on request. The table keeps none of the caller's objects, so changing one later does no harm.

import { checkKey } from "../checks.ts";
import { ADD, FIND, type LookUpMode, NO_ROW, RENUMBER, RowTable } from "../storage/row-table.ts";
import { Decoder } from "./decoder.ts";
import { Encoder } from "./encoder.ts";
import { hasOneValuePerIndex } from "./extras.ts";
import { DECLINED, type Shortcut } from "./generated-code.ts";
import { shortcutFor } from "./shortcuts.ts";
import { Vocabulary } from "./vocabulary.ts";
import { isSmallInteger, writeNumber } from "./words.ts";

export class ValueTable<Value> {
  readonly #rows = new RowTable();
  readonly #vocabulary = new Vocabulary();
  readonly #encoder = new Encoder(this.#rows, this.#vocabulary);
  readonly #decoder = new Decoder(this.#vocabulary);
  /**
   * The generated look-up for values shaped like the last one encoded, if there is one. `#header` is that value's
   * header.
   */
  #shortcut: Shortcut | undefined;
  #header = 0;

  get size(): number {
    return this.#rows.size;
  }

  get bytes(): number {
    return 4 * this.#rows.end + this.#vocabulary.textLength;
  }

  find(value: Value): number {
    return this.#lookUp(value, FIND);
  }

  add(value: Value): number {
    return this.#lookUp(value, ADD);
  }

  /** As `add`, for a function's rest parameter. That cannot have extras, so the time to look for them is saved. */
  addArguments(values: Value & unknown[]): number {
    const row = this.#shortcut?.(values, this.#header, this.#rows, this.#vocabulary, ADD) ?? DECLINED;
    return row === DECLINED ? this.#lookUpEncoded(values, ADD, true) : row;
  }

  renumber(value: Value): number {
    return this.#lookUpEncoded(value, RENUMBER);
  }

  keep(value: Value): undefined {
    checkKey(value, value);
  }

  checkUnchanged(): void {}

  /** Builds a new copy of the value that has this number. */
  stateOf(row: number): Value {
    const { words } = this.#rows;
    const offset = this.#rows.offsetOf(row);
    return (isSmallInteger(words[offset]) ? words[offset] : this.#decoder.decode(words, offset)) as Value;
  }

  /** Finds a known integer in little enough code to be inlined. */
  #lookUp(value: Value, mode: LookUpMode): number {
    if (typeof value === "object") return this.#lookUpObject(value, mode);
    const row = typeof value === "number" && isSmallInteger(value) ? this.#rows.rowOfWord(value) : NO_ROW;
    return row === NO_ROW ? this.#lookUpPrimitive(value, mode) : row;
  }

  #lookUpPrimitive(value: Value, mode: LookUpMode): number {
    const rows = this.#rows;
    if (typeof value === "number") return rows.lookUp(writeNumber(value, rows.words, rows.end) - rows.end, mode);
    if (typeof value !== "string") return rows.lookUp(this.#encoder.encode(value, mode), mode);
    rows.words[rows.end] = this.#vocabulary.wordOfAtom(value, mode);
    return rows.lookUp(1, mode);
  }

  /**
   * The shortcut reads only an array's items, and looking for added fields costs more than the shortcut itself. So a
   * `find` looks for them only after the items have matched a row. They must be looked for first if a row may be added,
   * or if some stored row has extras.
   */
  #lookUpObject(value: Value & (object | null), mode: LookUpMode): number {
    if (value === null || this.#shortcut === undefined) return this.#lookUpEncoded(value, mode);
    const isArray = Array.isArray(value);
    const checksLater = isArray && mode === FIND && !this.#encoder.hasWrittenExtras;
    if (isArray && !checksLater && !hasOneValuePerIndex(value)) return this.#lookUpEncoded(value, mode);
    const row = this.#shortcut(value, this.#header, this.#rows, this.#vocabulary, mode);
    const isSettled = row !== DECLINED && (!checksLater || row === NO_ROW || hasOneValuePerIndex(value));
    return isSettled ? row : this.#lookUpEncoded(value, mode);
  }

  #lookUpEncoded(value: Value, mode: LookUpMode, hasNoExtras = false): number {
    const rows = this.#rows;
    const length = this.#encoder.encode(value, mode, hasNoExtras);
    this.#header = rows.words[rows.end];
    this.#shortcut = shortcutFor(this.#header, length, this.#vocabulary.layouts);
    return rows.lookUp(length, mode);
  }
}
