import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import type { Interval } from "../storage/timetable.ts";

/**
 * A state of the search for an augmenting path: someone who still needs a way onward can be on this cell at any time from `first`
 * to `last`, all within one interval. In a visit, the time just before it begins stands for not coming at all.
 */
export type Span = number;

export const NO_SPAN = -1;

/** The searcher steps into vacant time, at `first`, and may wait there. */
export const WALK = 0;
/** The searcher steps into a visit and takes over the rest of that player's plan. The displaced player searches on. */
export const DISPLACE = 1;
/** The searcher takes back its own plan, and so can set out afresh from a cell where it was before. */
export const UNDO = 2;

const CELL = 0;
const INTERVAL = 1;
const FIRST = 2;
const LAST = 3;
const PARENT = 4;
const KIND = 5;
const IS_EXHAUSTED = 6;
const FIELDS = 7;

/** The tree of one search, in one array. Parents come before their children. */
export class SearchTree {
  readonly #memory: MemoryBudget;
  #data: Int32Array;
  count = 0;

  constructor(memory: MemoryBudget) {
    this.#memory = memory;
    this.#data = memory.integers(256 * FIELDS);
  }

  add(kind: number, cell: Cell, interval: Interval, first: number, last: number, parent: Span): Span {
    const at = FIELDS * this.count;
    if (at === this.#data.length) this.#data = this.#memory.enlarged(this.#data, at + FIELDS);
    const data = this.#data;
    data[at + CELL] = cell;
    data[at + INTERVAL] = interval;
    data[at + FIRST] = first;
    data[at + LAST] = last;
    data[at + PARENT] = parent;
    data[at + KIND] = kind;
    data[at + IS_EXHAUSTED] = 0;
    return this.count++;
  }

  kind(span: Span): number {
    return this.#data[FIELDS * span + KIND];
  }

  cell(span: Span): Cell {
    return this.#data[FIELDS * span + CELL];
  }

  interval(span: Span): Interval {
    return this.#data[FIELDS * span + INTERVAL];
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
  isExhausted(span: Span): boolean {
    return this.#data[FIELDS * span + IS_EXHAUSTED] === 1;
  }

  setExhausted(span: Span, isExhausted: boolean): void {
    this.#data[FIELDS * span + IS_EXHAUSTED] = isExhausted ? 1 : 0;
  }
}
