// Numbers rows of 32-bit words in order of arrival. The rows lie end to end in one array. A row inside the box is found
// by its place there, and any other by a hash table with linear probing, which compares every word on a match. No row
// may be the beginning of another, so lengths need no comparing.

import { MAX_TABLE_WORDS } from "../limits.ts";
import { Box, type Extent, extentOf, OUTSIDE, volumeOf, withRoomToGrow } from "./box.ts";
import { doubled, integers, NO_INTEGERS } from "./typed-arrays.ts";

export const NO_ROW = -1;

// A slot is two words: a row's hash, and its entry. An entry is a row's number plus one, so that 0 means none.
const HASH = 0;
const ENTRY = 1;
const SLOT_WORDS = 2;
const MOST_LOAD = 0.7;

const MIXED_WIDTHS = 0;
const FEWEST_ROWS_FOR_A_BOX = 128;
const WIDEST_BOX = 32;

/** A box may be sparse while it is small. A large one takes about as much memory as the hash table would. */
const mostPlacesFor = (rows: number): number => Math.max(6 * rows, Math.min(128 * rows, 2 ** 21));

function hashOf(words: Int32Array, length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x85ebca6b);
}

export class RowTable {
  size = 0;
  words = integers(64);
  wordCount = 0;
  /** The length of every row. Once they differ, `offsets` says where each begins. */
  #width = MIXED_WIDTHS;
  #offsets = NO_INTEGERS;

  #slotBits = 5;
  #slots = integers(SLOT_WORDS << this.#slotBits);
  #hashed = 0;

  box: Box | undefined;
  #boxWidth = 0;
  /** The entry at each place of the box. */
  #places = NO_INTEGERS;
  /** The extent of the rows before the word `measured`. */
  #extent: Extent | undefined;
  #measured = 0;

  offsetOf(row: number): number {
    return this.#width === MIXED_WIDTHS ? this.#offsets[row] : row * this.#width;
  }

  /** The row at a place of the box, or `NO_ROW`. */
  rowAt(place: number): number {
    return this.#places[place] - 1;
  }

  find(words: Int32Array, length: number): number {
    const place = this.#placeOf(words, length);
    if (place !== OUTSIDE) return this.rowAt(place);
    return this.#slots[this.#slotOf(words, length, hashOf(words, length)) + ENTRY] - 1;
  }

  /** The number of a row, which is the next unused one if the row is new. */
  add(words: Int32Array, length: number): number {
    const place = this.#placeOf(words, length);
    if (place === OUTSIDE) return this.#addByHash(words, length, false);
    return this.#places[place] === 0 ? this.addAt(place, words, length) : this.rowAt(place);
  }

  /** Gives a row whose place in the box is known the next unused number. */
  addAt(place: number, words: Int32Array, length: number): number {
    this.#places[place] = this.#append(words, length) + 1;
    return this.size - 1;
  }

  /** Gives a row the next unused number, by which it is found from now on. */
  renumber(words: Int32Array, length: number): number {
    const place = this.#placeOf(words, length);
    return place === OUTSIDE ? this.#addByHash(words, length, true) : this.addAt(place, words, length);
  }

  #placeOf(words: Int32Array, length: number): number {
    return length === this.#boxWidth ? (this.box as Box).placeOf(words, 0) : OUTSIDE;
  }

  #addByHash(words: Int32Array, length: number, renumbers: boolean): number {
    const slots = this.#slots;
    const hash = hashOf(words, length);
    const slot = this.#slotOf(words, length, hash);
    const entry = slots[slot + ENTRY];
    if (entry !== 0 && !renumbers) return entry - 1;
    const row = this.#append(words, length);
    slots[slot + HASH] = hash;
    slots[slot + ENTRY] = row + 1;
    if (entry === 0 && ++this.#hashed > MOST_LOAD * (1 << this.#slotBits) && !this.#moveToBox()) this.#doubleSlots();
    return row;
  }

  /** Where a row's slot begins, or the empty one in which it belongs. */
  #slotOf(words: Int32Array, length: number, hash: number): number {
    const slots = this.#slots;
    let slot = SLOT_WORDS * (hash >>> (32 - this.#slotBits));
    for (; slots[slot + ENTRY] !== 0; slot = (slot + SLOT_WORDS) & (slots.length - 1)) {
      if (slots[slot + HASH] === hash && this.#equals(slots[slot + ENTRY] - 1, words, length)) break;
    }
    return slot;
  }

  #equals(row: number, words: Int32Array, length: number): boolean {
    const stored = this.words;
    const offset = this.offsetOf(row);
    for (let at = 0; at < length; at++) if (stored[offset + at] !== words[at]) return false;
    return true;
  }

  #append(words: Int32Array, length: number): number {
    const offset = this.wordCount;
    while (offset + length > this.words.length) {
      if (offset + length > MAX_TABLE_WORDS) throw new RangeError("The values of one table cannot exceed 4 GiB");
      this.words = doubled(this.words);
    }
    if (this.size === 0) this.#width = length;
    if (length !== this.#width) this.#noteOffset(offset);
    const stored = this.words;
    for (let at = 0; at < length; at++) stored[offset + at] = words[at];
    this.wordCount += length;
    return this.size++;
  }

  #noteOffset(offset: number): void {
    if (this.#width !== MIXED_WIDTHS) {
      this.#offsets = integers(2 * this.size + 16);
      for (let row = 0; row < this.size; row++) this.#offsets[row] = row * this.#width;
      this.#width = MIXED_WIDTHS;
    }
    if (this.size === this.#offsets.length) this.#offsets = doubled(this.#offsets);
    this.#offsets[this.size] = offset;
  }

  /** Slots go by a hash's top bits, so copying to a larger table reads and writes memory in order. */
  #doubleSlots(): void {
    const old = this.#slots;
    const slots = integers(SLOT_WORDS << ++this.#slotBits);
    for (let from = 0; from < old.length; from += SLOT_WORDS) {
      if (old[from + ENTRY] === 0) continue;
      let slot = SLOT_WORDS * (old[from + HASH] >>> (32 - this.#slotBits));
      while (slots[slot + ENTRY] !== 0) slot = (slot + SLOT_WORDS) & (slots.length - 1);
      slots[slot + HASH] = old[from + HASH];
      slots[slot + ENTRY] = old[from + ENTRY];
    }
    this.#slots = slots;
  }

  /** Moves every row to a new box, if they crowd one, and tells whether it did. */
  #moveToBox(): boolean {
    const width = this.#width;
    if (width === MIXED_WIDTHS || width > WIDEST_BOX || this.size < FEWEST_ROWS_FOR_A_BOX) return false;
    const extent = this.#affordableExtent();
    if (extent === undefined) return false;
    const box = new Box(extent);
    const places = integers(volumeOf(extent));
    for (let row = 0; row < this.size; row++) places[box.placeOf(this.words, row * width)] = row + 1;
    this.box = box;
    this.#boxWidth = width;
    this.#places = places;
    // Room for a share of the rows outside the box, so that moving them all takes constant time for each new row.
    this.#slotBits = 30 - Math.clz32(this.size);
    this.#slots = integers(SLOT_WORDS << this.#slotBits);
    this.#hashed = 0;
    return true;
  }

  #affordableExtent(): Extent | undefined {
    const most = mostPlacesFor(this.size);
    this.#extent ??= extentOf(this.words, 0, (this.size >> 1) * this.#width, this.#width);
    const earlier = this.#extent;
    if (volumeOf(earlier) > most) return undefined;
    const extent = extentOf(this.words, this.#measured, this.wordCount, this.#width, earlier);
    this.#extent = extent;
    this.#measured = this.wordCount;
    return [withRoomToGrow(extent, earlier), extent].find((each) => volumeOf(each) <= most);
  }
}
