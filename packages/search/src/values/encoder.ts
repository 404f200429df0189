import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import { describe } from "../errors.ts";
import { MAX_VALUE_DEPTH, MAX_VALUE_WORDS } from "../limits.ts";
import { integers } from "../storage/typed-arrays.ts";
import { isPlainObject, layoutFor, MISMATCH, type Writer } from "./layouts.ts";
import type { Symbols } from "./symbols.ts";
import {
  ARRAY,
  BIT_SET,
  BYTE_KINDS,
  FLOAT,
  FLOAT_VALUE,
  FLOAT_WORDS,
  GRID,
  isSmallInteger,
  OBJECT,
  TYPED,
  TYPED_ARRAYS,
  UNKNOWN,
} from "./words.ts";

/** Thrown from inside a value, and caught where the whole value can be named. */
class NotAValue extends Error {}

/** Writes a value as words. Each `write` method takes the place to begin, and returns the place after its last word. */
export class Encoder implements Writer {
  words = integers(16);
  readonly symbols: Symbols;
  #lastLayout = 0;

  constructor(symbols: Symbols) {
    this.symbols = symbols;
  }

  /** Writes a value at the beginning of `words`, and tells its length. */
  encode(value: unknown): number {
    let length: number;
    try {
      length = this.#writeWhole(value);
    } catch (error) {
      throw error instanceof NotAValue ? refusal(value, error.message) : error;
    }
    return length <= this.words.length ? length : this.#encodeWithRoom(value, length);
  }

  /** The two usual kinds of state skip the general dispatch, which V8 cannot inline because it is recursive. */
  #writeWhole(value: unknown): number {
    if (Array.isArray(value)) return this.#writeArray(value, 0, 1);
    const { layouts } = this.symbols;
    if (layouts.length === 0 || typeof value !== "object" || value === null) return this.write(value, 0, 0);
    const end = layouts[0].write(value, this, 1, 1);
    if (end === MISMATCH) return this.write(value, 0, 0);
    this.words[0] = OBJECT;
    return end;
  }

  /** A typed array ignores writes past its end, so the first attempt has measured the value. */
  #encodeWithRoom(value: unknown, length: number): number {
    if (length > MAX_VALUE_WORDS) throw new RangeError(`A value cannot have more than ${MAX_VALUE_WORDS} parts`);
    this.words = integers(Math.min(2 * length, MAX_VALUE_WORDS));
    return this.encode(value);
  }

  write(value: unknown, at: number, depth: number): number {
    if (typeof value === "string") this.words[at] = this.symbols.wordOfAtom(value);
    else if (typeof value === "object" && value !== null) return this.#writeContainer(value, at, depth + 1);
    else if (typeof value === "number" && isSmallInteger(value)) this.words[at] = value;
    else return this.#writeOtherPrimitive(value, at);
    return at + 1;
  }

  #writeOtherPrimitive(value: unknown, at: number): number {
    const { words } = this;
    if (typeof value === "number") {
      FLOAT_VALUE[0] = value;
      // NaN has many bit patterns. It is written as 0, which is never written as a float.
      const isNumber = !Number.isNaN(value);
      words[at] = FLOAT;
      words[at + 1] = isNumber ? FLOAT_WORDS[0] : 0;
      words[at + 2] = isNumber ? FLOAT_WORDS[1] : 0;
      return at + 3;
    }
    if (typeof value === "function" || typeof value === "symbol") throw new NotAValue(`is or holds a ${typeof value}`);
    if (typeof value === "bigint") words[at] = this.symbols.wordOfAtom(value);
    else words[at] = this.symbols.wordOfConstant(value as boolean | null | undefined);
    return at + 1;
  }

  #writeContainer(value: object, at: number, depth: number): number {
    if (depth > MAX_VALUE_DEPTH) throw new NotAValue(`is circular, or nested more than ${MAX_VALUE_DEPTH} deep`);
    if (Array.isArray(value)) return this.#writeArray(value, at, depth);
    // The previous value most often had the same layout in this place, and its header is still there.
    const { layouts } = this.symbols;
    const previous = this.words[at] - OBJECT;
    const guess = previous >= 0 && previous < layouts.length ? previous : this.#lastLayout;
    const end = guess < layouts.length ? layouts[guess].write(value, this, at + 1, depth) : MISMATCH;
    if (end === MISMATCH) return this.#writeOtherObject(value, at, depth);
    this.words[at] = OBJECT + guess;
    return end;
  }

  #writeArray(items: unknown[], start: number, depth: number): number {
    if (items.constructor !== Array) throw instanceOfAnotherClass(items);
    const { words } = this;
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
    const { words } = this;
    if (ArrayBuffer.isView(value)) return this.#writeTypedArray(value, at);
    if (isPlainObject(value)) {
      const header = this.symbols.wordOfLayout(layoutFor(Object.keys(value)));
      words[at] = header;
      if (header === UNKNOWN) return at + 1;
      this.#lastLayout = header - OBJECT;
      return this.symbols.layouts[header - OBJECT].write(value, this, at + 1, depth);
    }
    if (value.constructor === BitSet) return this.#writeBitSet(value as BitSet, at);
    if (value.constructor !== Grid) throw instanceOfAnotherClass(value);
    const { width, height, codes } = value as Grid;
    words[at] = GRID;
    words[at + 1] = width;
    words[at + 2] = height;
    return this.#writeBytes(codes, at + 3);
  }

  #writeTypedArray(view: ArrayBufferView, start: number): number {
    let kind = 0;
    while (kind < TYPED_ARRAYS.length && !(view instanceof TYPED_ARRAYS[kind])) kind++;
    if (kind === TYPED_ARRAYS.length) throw instanceOfAnotherClass(view);
    const items = view as Uint8Array;
    this.words[start] = TYPED + kind;
    this.words[start + 1] = items.length;
    if (kind < BYTE_KINDS) return this.#writeBytes(items, start + 2);
    let at = start + 2;
    for (let index = 0; index < items.length; index++) at = this.write(items[index], at, 0);
    return at;
  }

  #writeBytes(bytes: Uint8Array, start: number): number {
    const { words } = this;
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
    const { words } = this;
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

function instanceOfAnotherClass(object: object): NotAValue {
  return new NotAValue(`is or holds an instance of ${object.constructor?.name || "a class"}`);
}

function refusal(value: unknown, cause: string): TypeError {
  const advice = "use arrays and plain objects, or give the search a `key`";
  return new TypeError(`${describe(value)} ${cause}, so it cannot be compared by its contents: ${advice}`);
}
