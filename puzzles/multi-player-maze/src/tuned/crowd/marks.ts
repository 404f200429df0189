// What a search for an augmenting path writes into the blocks of places.ts, and how much of it the next search keeps.
//
// A search that fails has seen only places that lead to no seat. Later augmenting paths cannot enter those places, so they
// stay dead ends, and their marks are kept. After a search that succeeds, the branches that it exhausted are probably
// dead ends too. Keeping those is a guess: it saves much work, but a search that then fails proves nothing.

import type { MemoryBudget } from "@switchback/puzzle";
import { BLOCK_LENGTH, blocksPerCell, FIRST_SEARCH_FIELD, type Places } from "./places.ts";

/** The places whose entrance has been reached. */
export const SEEN = FIRST_SEARCH_FIELD;
/** The part of `SEEN` that earlier searches have left. */
const KEPT = SEEN + 1;
/** The entrances that have been reached but not yet expanded. */
export const ENTRANCES = SEEN + 2;
/** The exits that have been reached but not yet expanded. */
export const EXITS = SEEN + 3;
/** Three words, which hold the three binary digits of each entrance's parent. */
const PARENT = SEEN + 4;
/** The number of the last search that touched the block, or `UNFINISHED`. */
const TOUCHED_BY = SEEN + 7;
/** The block from which that search first came. */
const OPENED_FROM = SEEN + 8;

/** Says that a block may lead somewhere, so that it is not kept as a dead end. */
const UNFINISHED = 0;

/**
 * Records how these entrances were reached. The parent is the field that an augmenting path through them would change:
 * a side or `WAITED` for a step, and `OCCUPIED` for coming back from the place's own exit.
 */
export function setParent(words: Int32Array, block: number, bits: number, parent: number): void {
  words[block + PARENT] = (words[block + PARENT] & ~bits) | (bits & -(parent & 1));
  words[block + PARENT + 1] = (words[block + PARENT + 1] & ~bits) | (bits & -((parent >> 1) & 1));
  words[block + PARENT + 2] = (words[block + PARENT + 2] & ~bits) | (bits & -(parent >> 2));
}

export function parentOf(words: Int32Array, block: number, delay: number): number {
  let parent = 0;
  for (let digit = 0; digit < 3; digit++) parent |= ((words[block + PARENT + digit] >>> delay) & 1) << digit;
  return parent;
}

export function markUnfinished(words: Int32Array, block: number): void {
  words[block + TOUCHED_BY] = UNFINISHED;
}

export class Marks {
  /** The number of the search under way. */
  search = 1;
  readonly #places: Places;
  readonly #memory: MemoryBudget;
  /** The blocks that this search has touched, each after the one that it was opened from. */
  #touched: Int32Array = new Int32Array(0);
  #touchedCount = 0;

  constructor(places: Places, memory: MemoryBudget) {
    this.#places = places;
    this.#memory = memory;
  }

  /** Forgets all dead ends. The places past the deadline count as seen, so the search needs no other test for them. */
  reset(): void {
    const { words, layerLength, lastDelay } = this.#places;
    const blocks = words.length / BLOCK_LENGTH;
    if (blocks > this.#touched.length) this.#touched = this.#memory.enlarged(this.#touched, blocks);
    for (let layer = 0; layer < blocksPerCell(lastDelay); layer++) {
      const lastBit = lastDelay - 32 * layer;
      const tooLate = lastBit >= 31 ? 0 : -1 << Math.max(lastBit + 1, 0);
      for (let block = layer * layerLength; block < (layer + 1) * layerLength; block += BLOCK_LENGTH) {
        words[block + SEEN] = words[block + KEPT] = tooLate;
      }
    }
  }

  touch(words: Int32Array, block: number, openedFrom: number): void {
    if (words[block + TOUCHED_BY] === this.search) return;
    this.#touched[this.#touchedCount++] = block;
    words[block + TOUCHED_BY] = this.search;
    words[block + OPENED_FROM] = openedFrom;
  }

  /** Takes back the search's marks. With `keepDeadEnds`, only those on its path and on the way to what it left untried. */
  endSearch(keepDeadEnds: boolean): void {
    const { words } = this.#places;
    const touched = this.#touched;
    for (let index = this.#touchedCount - 1; index >= 0; index--) {
      const block = touched[index];
      const isExpanded = (words[block + ENTRANCES] | words[block + EXITS]) === 0;
      const isDeadEnd = isExpanded && words[block + TOUCHED_BY] !== UNFINISHED;
      if (!isDeadEnd) markUnfinished(words, words[block + OPENED_FROM]);
      words[block + SEEN] = words[block + KEPT] = words[block + (keepDeadEnds && isDeadEnd ? SEEN : KEPT)];
      words[block + ENTRANCES] = words[block + EXITS] = 0;
    }
    this.#touchedCount = 0;
    this.search++;
  }
}
