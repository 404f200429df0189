import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import { SizeLimitError } from "../errors.ts";
import { MAX_VALUE_DEPTH, MAX_VALUE_WORDS } from "../limits.ts";
import { FIND, type LookUpMode, type RowTable } from "../storage/row-table.ts";
import { extrasOfArray, extrasOfInstance, type FieldsAndHoles } from "./extras.ts";
import { DECLINED, type Writer } from "./generated-code.ts";
import { layoutFor } from "./layouts.ts";
import { isPlainArray, isPlainObject } from "./plain.ts";
import { isCircular, refusal } from "./refusals.ts";
import type { Vocabulary } from "./vocabulary.ts";
import {
  ARRAY,
  BIT_SET,
  BYTE_KINDS,
  GRID,
  isSmallInteger,
  MANY_BYTES,
  OBJECT,
  TYPED,
  TYPED_ARRAYS,
  UNKNOWN,
  WITH_EXTRAS,
  writeNumber,
} from "./words.ts";

/** Thrown from inside a value, and caught where the whole value can be named. */
class NotAValue extends Error {}

/**
 * Writes a value as words, in the format that words.ts describes. Each `write` method takes the index at which to
 * begin, and returns the index after its last word.
 */
export class Encoder implements Writer {
  readonly rows: RowTable;
  /** While this is false, no row of the table has holes or added fields. */
  hasWrittenExtras = false;
  readonly #vocabulary: Vocabulary;
  #mode: LookUpMode = FIND;
  #lastLayout = 0;
  #lastLength = 0;
  #lastBytes: { copy: Buffer; word: number } | undefined;

  constructor(rows: RowTable, vocabulary: Vocabulary) {
    this.rows = rows;
    this.#vocabulary = vocabulary;
  }

  /**
   * Writes a value as the table's candidate row, and returns its length. Pass `hasNoExtras` for an array that is known
   * to have no holes or added fields, to skip the search for them.
   */
  encode(value: unknown, mode: LookUpMode, hasNoExtras = false): number {
    const { words, end } = this.rows;
    this.#mode = mode;
    try {
      this.#lastLength = (hasNoExtras ? this.#writeItems(value as unknown[], end, 1) : this.write(value, end, 0)) - end;
    } catch (error) {
      throw error instanceof NotAValue ? refusal(value, error.message) : error;
    }
    if (end + this.#lastLength <= words.length) return this.#lastLength;
    // A typed array ignores writes past its end, so this attempt has only measured the value.
    if (this.#lastLength > MAX_VALUE_WORDS) throw tooLarge();
    this.rows.makeRoomFor(this.#lastLength);
    return this.encode(value, mode, hasNoExtras);
  }

  write(value: unknown, at: number, depth: number): number {
    if (typeof value === "number") return writeNumber(value, this.rows.words, at);
    if (typeof value === "object" && value !== null) return this.#writeContainer(value, at, depth + 1);
    if (typeof value === "function" || typeof value === "symbol") throw new NotAValue(`is or holds a ${typeof value}`);
    this.rows.words[at] = this.#vocabulary.wordOfAtom(value, this.#mode);
    return at + 1;
  }

  #writeContainer(value: object, at: number, depth: number): number {
    if (depth > MAX_VALUE_DEPTH) throw tooDeep(value);
    if (Array.isArray(value)) return this.#writeArray(value, at, depth);
    // The previous row usually has the same layout at this position, so that layout is tried first.
    const { layouts } = this.#vocabulary;
    const { words } = this.rows;
    const previous = words[Math.max(at - this.#lastLength, 0)] - OBJECT;
    const guess = previous >= 0 && previous < layouts.length ? previous : this.#lastLayout;
    const end = guess < layouts.length ? layouts[guess].write(value, this, at + 1, depth) : DECLINED;
    if (end === DECLINED) return this.#writeOtherObject(value, at, depth);
    words[at] = OBJECT + guess;
    return end;
  }

  #writeArray(items: unknown[], start: number, depth: number): number {
    if (!isPlainArray(items)) throw instanceOf(items);
    if (items.length > MAX_VALUE_WORDS) throw tooLarge();
    const extras = extrasOfArray(items);
    if (extras === undefined) return this.#writeItems(items, start, depth);
    return this.#writeExtras(extras, start, this.#writeItems(items, start + 1, depth), depth);
  }

  /** Marks the value that was written from `start + 1` to `end` as one with extras, and writes those after it. */
  #writeExtras(extras: FieldsAndHoles, start: number, end: number, depth: number): number {
    this.hasWrittenExtras = true;
    this.rows.words[start] = WITH_EXTRAS;
    return this.#writeItems(extras, end, depth);
  }

  #writeItems(items: unknown[], start: number, depth: number): number {
    const { words } = this.rows;
    words[start] = ARRAY + items.length;
    let at = start + 1;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item === "number" && isSmallInteger(item)) words[at++] = item;
      else at = this.write(item, at, depth);
    }
    return at;
  }

  #writeOtherObject(value: object, at: number, depth: number): number {
    const { words } = this.rows;
    if (ArrayBuffer.isView(value)) return this.#writeTypedArray(value, at);
    if (isPlainObject(value)) {
      const layout = layoutFor(Object.keys(value));
      const header = this.#vocabulary.wordOfLayout(layout, this.#mode);
      words[at] = header;
      // The table has no row with this layout. The fields are still written, so that one that cannot be stored always
      // throws.
      if (header === UNKNOWN) return layout.write(value, this, at + 1, depth);
      this.#lastLayout = header - OBJECT;
      return this.#vocabulary.layouts[header - OBJECT].write(value, this, at + 1, depth);
    }
    return this.#writeInstance(value, at, depth);
  }

  #writeInstance(instance: object, at: number, depth: number): number {
    const isGrid = instance.constructor === Grid;
    if (!isGrid && instance.constructor !== BitSet) throw instanceOf(instance);
    const extras = extrasOfInstance(instance);
    const start = extras === undefined ? at : at + 1;
    const end = isGrid ? this.#writeGrid(instance as Grid, start) : this.#writeBitSet(instance as BitSet, start);
    return extras === undefined ? end : this.#writeExtras(extras, at, end, depth);
  }

  #writeGrid({ width, height, codes }: Grid, at: number): number {
    const { words } = this.rows;
    words[at] = GRID;
    words[at + 1] = width;
    words[at + 2] = height;
    return this.#writeBytes(codes, at + 3);
  }

  #writeTypedArray(view: ArrayBufferView, start: number): number {
    // A subclass may have fields of its own, which Node's `Buffer` has not.
    const type = view.constructor === globalThis.Buffer ? Uint8Array : view.constructor;
    let kind = 0;
    while (kind < TYPED_ARRAYS.length && type !== TYPED_ARRAYS[kind]) kind++;
    if (kind === TYPED_ARRAYS.length) throw instanceOf(view);
    const items = view as Uint8Array;
    this.rows.words[start] = TYPED + kind;
    this.rows.words[start + 1] = items.length;
    if (kind < BYTE_KINDS) return this.#writeBytes(items, start + 2);
    let at = start + 2;
    for (let index = 0; index < items.length; index++) at = this.write(items[index], at, 0);
    return at;
  }

  #writeBytes(bytes: Uint8Array, start: number): number {
    const { words } = this.rows;
    if (bytes.length >= MANY_BYTES) {
      // The bytes are often those of the last call, and comparing them with a copy is faster than hashing them.
      const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      if (this.#lastBytes === undefined || this.#lastBytes.word === UNKNOWN || !view.equals(this.#lastBytes.copy)) {
        const word = this.#vocabulary.wordOfAtom(view.toString("latin1"), this.#mode);
        this.#lastBytes = { copy: Buffer.from(view), word };
      }
      words[start] = this.#lastBytes.word;
      return start + 1;
    }
    let at = start;
    let word = 0;
    for (let index = 0; index < bytes.length; index++) {
      word |= (bytes[index] & 0xff) << (8 * (index & 3));
      if ((index & 3) === 3 || index === bytes.length - 1) {
        words[at++] = word;
        word = 0;
      }
    }
    return at;
  }

  #writeBitSet(set: BitSet, start: number): number {
    const { words } = this.rows;
    const first = start + 2;
    let end = first;
    for (const member of set) {
      const at = first + (member >>> 5);
      while (end <= at) words[end++] = 0;
      words[at] |= 1 << member;
    }
    words[start] = BIT_SET;
    words[start + 1] = end - first;
    return end;
  }
}

const tooLarge = (): Error => new SizeLimitError(`A value cannot have more than ${MAX_VALUE_WORDS} parts`);

/** A circular value is a mistake in the program, while one that is only deep has reached a limit. */
function tooDeep(value: object): Error {
  if (isCircular(value)) return new NotAValue("is circular");
  return new SizeLimitError(`A value cannot be nested more than ${MAX_VALUE_DEPTH} deep`);
}

function instanceOf(object: object): NotAValue {
  return new NotAValue(`is or holds an instance of ${object.constructor?.name || "a class"}`);
}
