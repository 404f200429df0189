import { BitSet, lowestBit } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import { NO_INTEGERS } from "../storage/typed-arrays.ts";
import { type FieldsAndHoles, withExtras } from "./extras.ts";
import type { Vocabulary } from "./vocabulary.ts";
import {
  ARRAY,
  ATOM,
  BYTE_KINDS,
  FLOAT,
  FLOAT_VALUE,
  FLOAT_WORDS,
  GRID,
  isSmallInteger,
  MANY_BYTES,
  OBJECT,
  TYPED,
  TYPED_ARRAYS,
  WITH_EXTRAS,
} from "./words.ts";

/** Builds a new value from the words that the encoder wrote. words.ts describes the format. */
export class Decoder {
  readonly #vocabulary: Vocabulary;
  #words = NO_INTEGERS;
  #at = 0;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  decode(words: Int32Array, offset: number): unknown {
    this.#words = words;
    this.#at = offset + 1;
    return this.#readAfter(words[offset]);
  }

  read(): unknown {
    const header = this.#next();
    if (isSmallInteger(header)) return header;
    return header >= ATOM ? this.#vocabulary.atoms[header - ATOM] : this.#readAfter(header);
  }

  #next(): number {
    return this.#words[this.#at++];
  }

  #readAfter(header: number): unknown {
    if (header < OBJECT) return this.#readArray(header - ARRAY);
    if (header < TYPED) return this.#vocabulary.layouts[header - OBJECT].read(this);
    if (header >= ATOM) return this.#vocabulary.atoms[header - ATOM];
    if (header < FLOAT) return this.#readTypedArray(header - TYPED);
    if (header === FLOAT) return this.#readFloat();
    if (header === WITH_EXTRAS) return withExtras(this.read() as object, this.read() as FieldsAndHoles);
    return header === GRID ? this.#readGrid() : this.#readBitSet();
  }

  /** A literal is the fastest way to make an array, and gives the kind of array that the caller's own literals are. */
  #readArray(length: number): unknown[] {
    if (length === 2) return [this.read(), this.read()];
    if (length === 3) return [this.read(), this.read(), this.read()];
    if (length === 4) return [this.read(), this.read(), this.read(), this.read()];
    const items = new Array<unknown>(length);
    const words = this.#words;
    const first = this.#at;
    let index = 0;
    for (; index < length && isSmallInteger(words[first + index]); index++) items[index] = words[first + index];
    this.#at += index;
    for (; index < length; index++) items[index] = this.read();
    return items;
  }

  #readFloat(): number {
    FLOAT_WORDS[0] = this.#next();
    FLOAT_WORDS[1] = this.#next();
    return FLOAT_VALUE[0] === 0 ? NaN : FLOAT_VALUE[0];
  }

  #readTypedArray(kind: number): ArrayBufferView {
    const items = new TYPED_ARRAYS[kind](this.#next()) as Uint8Array;
    if (kind < BYTE_KINDS) return this.#readBytes(items);
    for (let index = 0; index < items.length; index++) items[index] = this.read() as number;
    return items;
  }

  #readBytes(bytes: Uint8Array): Uint8Array {
    if (bytes.length >= MANY_BYTES) {
      Buffer.from(bytes.buffer).write(this.read() as string, "latin1");
      return bytes;
    }
    for (let index = 0, word = 0; index < bytes.length; index++, word >>>= 8) {
      if ((index & 3) === 0) word = this.#next();
      bytes[index] = word & 0xff;
    }
    return bytes;
  }

  #readGrid(): Grid {
    const width = this.#next();
    const height = this.#next();
    return new Grid(width, height, this.#readBytes(new Uint8Array(width * height)));
  }

  #readBitSet(): BitSet {
    const set = new BitSet();
    const wordCount = this.#next();
    for (let word = 0; word < wordCount; word++) {
      for (let bits = this.#next(); bits !== 0; bits &= bits - 1) set.add(32 * word + lowestBit(bits));
    }
    return set;
  }
}
