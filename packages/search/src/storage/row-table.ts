// Gives each distinct row of 32-bit words a number, in order of arrival. The rows lie end to end in one array. To look
// a row up, the caller writes it after the last one, where it is called the candidate. If it is new, it is then already
// in place.
//
// A row inside the box (see box.ts) is found by its place there, and any other by a hash table with linear probing. The
// caller must ensure that no row is a prefix of another, because lengths are not compared.

import { SizeLimitError } from "../errors.ts";
import { MAX_TABLE_WORDS } from "../limits.ts";
import { boxAround, NO_BOX, OUTSIDE, placeOf } from "./box.ts";
import { grown, integers, NO_INTEGERS } from "./typed-arrays.ts";

export const NO_ROW = -1;
/** There is always room for a candidate of this many words. Longer rows never go in a box. */
export const SHORT_ROW = 24;

/** What a look-up does besides finding: nothing, number the row if it is new, or give it a new number in any case. */
export type LookUpMode = typeof FIND | typeof ADD | typeof RENUMBER;
export const FIND = 0;
export const ADD = 1;
export const RENUMBER = 2;

// A slot is two words: a row's hash, and its entry. An entry is a row's number plus one, so that 0 means none.
const HASH = 0;
const ENTRY = 1;
const SLOT_WORDS = 2;
const FIRST_SLOT_BITS = 5;
/** Below this size, probes and copies cost more than memory does, so the table is kept emptier and grows faster. */
const SMALL_SLOT_BITS = 15;

const MIXED_WIDTHS = 0;
const FEWEST_PROBES_FOR_A_BOX = 128;

/**
 * The most places that a box may have. A large box must take no more memory than the hash table. A small one may be
 * mostly empty if look-ups far outnumber rows. The first two look-ups for each row do not count, since even a table
 * that is filled once and thrown away has that many.
 */
function mostPlacesFor(rows: number, probes: number, hashedRows: number): number {
  return Math.max(6 * rows, Math.min(64 * (probes - 2 * hashedRows), 2 ** 21));
}

/** Extends a hash by one more word. The hash of an empty row is 0. */
export const mix = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

export class RowTable {
  size = 0;
  words = integers(2 * SHORT_ROW + 16);
  /** Where the last row ends and the candidate begins. */
  end = 0;
  box = NO_BOX;
  /** The length of every row. Once they differ, `offsets` says where each begins. */
  #width = MIXED_WIDTHS;
  #offsets = NO_INTEGERS;

  #slotBits = FIRST_SLOT_BITS;
  #slots = integers(SLOT_WORDS << FIRST_SLOT_BITS);
  #hashed = 0;
  #mostHashed = 1 << (FIRST_SLOT_BITS - 1);
  #everHashed = 0;
  #probes = 0;
  #probesAtNextBox = FEWEST_PROBES_FOR_A_BOX;

  offsetOf(row: number): number {
    return this.#width === MIXED_WIDTHS ? this.#offsets[row] : row * this.#width;
  }

  /** Returns the number of the row that equals the candidate, or `NO_ROW`. */
  lookUp(length: number, mode: LookUpMode): number {
    const { words, end, box } = this;
    const place = length === box.width ? placeOf(box.axes, words, end) : OUTSIDE;
    if (place !== OUTSIDE) return this.lookUpAt(place, length, mode);
    let hash = 0;
    for (let at = end; at < end + length; at++) hash = mix(hash, words[at]);
    return this.lookUpByHash(hash, length, mode);
  }

  rowOfWord(word: number): number {
    const { width, axes, entries } = this.box;
    if (width !== 1) return NO_ROW;
    const place = word - axes[0];
    return place >= 0 && place < entries.length ? entries[place] - 1 : NO_ROW;
  }

  lookUpAt(place: number, length: number, mode: LookUpMode): number {
    const { entries } = this.box;
    if (mode === RENUMBER || (mode === ADD && entries[place] === 0)) entries[place] = this.#accept(length) + 1;
    return entries[place] - 1;
  }

  lookUpByHash(hashOfWords: number, length: number, mode: LookUpMode): number {
    // The hash is mixed once more, or rows whose last words are evenly spaced could crowd into a few slots.
    const hash = mix(hashOfWords, 0);
    const slots = this.#slots;
    let slot = SLOT_WORDS * (hash >>> (32 - this.#slotBits));
    let row = slots[slot + ENTRY] - 1;
    while (row !== NO_ROW && (slots[slot + HASH] !== hash || !this.#isCandidate(row, length))) {
      slot = (slot + SLOT_WORDS) & (slots.length - 1);
      row = slots[slot + ENTRY] - 1;
    }
    if (mode === RENUMBER || (mode === ADD && row === NO_ROW)) {
      row = this.#accept(length);
      slots[slot + HASH] = hash;
      slots[slot + ENTRY] = row + 1;
      if (++this.#hashed > this.#mostHashed) this.#growSlots();
    }
    if (++this.#probes > this.#probesAtNextBox) this.#tryBox();
    return row;
  }

  makeRoomFor(length: number): void {
    if (this.end + length > MAX_TABLE_WORDS) throw new SizeLimitError("The values of one table cannot exceed 4 GiB");
    while (this.end + length > this.words.length) this.words = grown(this.words);
  }

  #isCandidate(row: number, length: number): boolean {
    const { words, end } = this;
    const offset = this.offsetOf(row);
    for (let at = 0; at < length; at++) if (words[offset + at] !== words[end + at]) return false;
    return true;
  }

  /** Makes the candidate the last row. */
  #accept(length: number): number {
    if (length !== this.#width) this.#noteWidth(length);
    if (this.end + length + SHORT_ROW > this.words.length) this.makeRoomFor(length + SHORT_ROW);
    this.end += length;
    return this.size++;
  }

  #noteWidth(length: number): void {
    if (this.size === 0) {
      this.#width = length;
      return;
    }
    if (this.#width !== MIXED_WIDTHS) {
      this.#offsets = integers(2 * this.size + 16);
      for (let row = 0; row < this.size; row++) this.#offsets[row] = row * this.#width;
      this.#width = MIXED_WIDTHS;
    }
    if (this.size === this.#offsets.length) this.#offsets = grown(this.#offsets);
    this.#offsets[this.size] = this.end;
  }

  #emptySlots(bits: number): Int32Array {
    this.#slotBits = bits;
    this.#mostHashed = Math.floor((bits < SMALL_SLOT_BITS ? 0.5 : 0.7) * 2 ** bits);
    this.#slots = integers(SLOT_WORDS << bits);
    return this.#slots;
  }

  /** A hash's top bits select its slot, so copying to a larger table reads and writes memory in order. */
  #growSlots(): void {
    const old = this.#slots;
    const slots = this.#emptySlots(this.#slotBits + (this.#slotBits < SMALL_SLOT_BITS ? 2 : 1));
    const shift = 32 - this.#slotBits;
    for (let from = 0; from < old.length; from += SLOT_WORDS) {
      if (old[from + ENTRY] === 0) continue;
      let slot = SLOT_WORDS * (old[from + HASH] >>> shift);
      while (slots[slot + ENTRY] !== 0) slot = (slot + SLOT_WORDS) & (slots.length - 1);
      slots[slot + HASH] = old[from + HASH];
      slots[slot + ENTRY] = old[from + ENTRY];
    }
  }

  /**
   * Moves every row to a new box, if they fit one that is small enough. An attempt reads all the rows, so the wait for
   * the next one grows with the table, and the average cost of a look-up stays constant.
   */
  #tryBox(): void {
    const { words, size } = this;
    const width = this.#width;
    const mayFit = width !== MIXED_WIDTHS && width <= SHORT_ROW && this.#hashed > 0;
    const most = mostPlacesFor(size, this.#probes, this.#everHashed + this.#hashed);
    const box = mayFit ? boxAround(words, size, width, most) : undefined;
    this.#probesAtNextBox = this.#probes + FEWEST_PROBES_FOR_A_BOX + (box === undefined ? 2 * size : size >> 3);
    if (box === undefined) return;
    this.box = box;
    this.#emptySlots(FIRST_SLOT_BITS);
    this.#everHashed += this.#hashed;
    this.#hashed = 0;
  }
}
