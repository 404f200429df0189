import type { Cell } from "@switchback/grid";
import type { Memory } from "./memory.ts";
import type { Spell } from "./timetable.ts";

/**
 * A state of the search for a detour: someone who still needs a way onward can be on this cell at any time from `first`
 * to `last`, all within one spell. In a visit, the time just before it begins stands for not coming at all.
 */
export type Span = number;

export const NO_SPAN = -1;

/** The searcher steps into vacant time, at `first`, and may wait there. */
export const WALK = 0;
/** The searcher steps into a visit and takes over the rest of that player's plan. The ousted player searches on. */
export const OUST = 1;
/** The searcher takes back its own plan, and so can set out afresh from a cell where it was before. */
export const RETRACE = 2;

const CELL = 0;
const SPELL = 1;
const FIRST = 2;
const LAST = 3;
const PARENT = 4;
const KIND = 5;
const IS_SPENT = 6;
const FIELDS = 7;

/** The tree of one search, in one array. Parents come before their children. */
export class Spans {
  readonly #memory: Memory;
  #data: Int32Array;
  count = 0;

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#data = memory.integers(256 * FIELDS);
  }

  add(kind: number, cell: Cell, spell: Spell, first: number, last: number, parent: Span): Span {
    const at = FIELDS * this.count;
    if (at === this.#data.length) this.#data = this.#memory.enlarged(this.#data, at + FIELDS);
    const data = this.#data;
    data[at + CELL] = cell;
    data[at + SPELL] = spell;
    data[at + FIRST] = first;
    data[at + LAST] = last;
    data[at + PARENT] = parent;
    data[at + KIND] = kind;
    data[at + IS_SPENT] = 0;
    return this.count++;
  }

  kind(span: Span): number {
    return this.#data[FIELDS * span + KIND];
  }

  cell(span: Span): Cell {
    return this.#data[FIELDS * span + CELL];
  }

  spell(span: Span): Spell {
    return this.#data[FIELDS * span + SPELL];
  }

  first(span: Span): number {
    return this.#data[FIELDS * span + FIRST];
  }

  last(span: Span): number {
    return this.#data[FIELDS * span + LAST];
  }

  parent(span: Span): Span {
    return this.#data[FIELDS * span + PARENT];
  }

  /** Whether nothing is left to try from here. */
  isSpent(span: Span): boolean {
    return this.#data[FIELDS * span + IS_SPENT] === 1;
  }

  setSpent(span: Span, isSpent: boolean): void {
    this.#data[FIELDS * span + IS_SPENT] = isSpent ? 1 : 0;
  }
}
