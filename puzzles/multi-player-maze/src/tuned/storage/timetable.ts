// Who is where and when, stored by cell. A cell's time is cut into intervals, each either vacant or one player's visit,
// and a visit knows only the cell that its player came from. The last interval lasts for ever:
//
//   time       0   1   2   3   4   5   6   7   8 ...
//   intervals  | vacant    | from  | vacant    | from above, and here to stay
//                            left
//
// So memory goes with the moves made, not with cells times steps. Waiting is free, and so is a later deadline.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";

export const FOREVER = 1 << 29;

/** The origin of a player who is on its start at time 0. Cell 0 is in the border. */
export const OUTSIDE = 0;
const VACANT = -1;

/** Where an interval's integers are. It is good until the next change to its cell. */
export type Interval = number;

// An interval is three integers. It ends where the next begins, so a cell's last is followed by a stub that begins FOREVER.
const BEGIN = 0;
const ORIGIN = 1;
const MARK = 2;
/** Add this to an interval to get the next one of its cell. */
export const NEXT = 3;

// Before a cell's first interval stand two integers: the number of its intervals, and how many there is room for.
const COUNT = -1;
const ROOM = -2;
const HEADER = 2;
const FIRST_ROOM = 3;
const UNOPENED = 0;

export class Timetable {
  /** The cells that have been asked about. All others are vacant for ever. */
  readonly #opened: Cell[] = [];
  readonly #memory: MemoryBudget;
  readonly #firstInterval: Int32Array;
  /** Each cell's interval that was last asked for, or the stub. A search mostly asks next for a time close by. */
  readonly #recentInterval: Int32Array;
  #data: Int32Array;
  #used = 0;

  constructor(cells: number, memory: MemoryBudget) {
    this.#memory = memory;
    this.#firstInterval = memory.integers(cells);
    this.#recentInterval = memory.integers(cells);
    this.#data = memory.integers(4 * cells);
  }

  intervalAt(cell: Cell, time: number): Interval {
    let interval = this.#recentInterval[cell];
    if (interval === UNOPENED) return this.#open(cell);
    while (this.begin(interval) > time) interval -= NEXT;
    while (this.end(interval) <= time) interval += NEXT;
    this.#recentInterval[cell] = interval;
    return interval;
  }

  lastInterval(cell: Cell): Interval {
    const first = this.#firstInterval[cell];
    return first === UNOPENED ? this.#open(cell) : first + NEXT * (this.#data[first + COUNT] - 1);
  }

  begin(interval: Interval): number {
    return this.#data[interval + BEGIN];
  }

  /** The first time after the interval. */
  end(interval: Interval): number {
    return this.#data[interval + NEXT + BEGIN];
  }

  isVacant(interval: Interval): boolean {
    return this.#data[interval + ORIGIN] === VACANT;
  }

  origin(interval: Interval): Cell {
    return this.#data[interval + ORIGIN];
  }

  /** How much of the interval searches have reached: a vacant one from this time on, and a visit up to this time. */
  mark(interval: Interval): number {
    return this.#data[interval + MARK];
  }

  setMark(interval: Interval, time: number): void {
    this.#data[interval + MARK] = time;
  }

  isMarked(cell: Cell, time: number): boolean {
    if (this.#firstInterval[cell] === UNOPENED) return false;
    const interval = this.intervalAt(cell, time);
    return this.isVacant(interval) ? time >= this.mark(interval) : time <= this.mark(interval);
  }

  clearMarks(): void {
    for (const cell of this.#opened) {
      for (let interval = this.#firstInterval[cell]; this.begin(interval) < FOREVER; interval += NEXT)
        this.#unmark(interval);
    }
  }

  /** Books vacant times, from `begin` up to but not including `end`, for a player who comes from `origin`. */
  occupy(cell: Cell, begin: number, end: number, origin: Cell): void {
    if (end < FOREVER) this.#split(cell, end);
    this.handOver(cell, begin, origin);
  }

  /** Gives an interval, from `time` on, to a player who comes from `origin` or is already on the cell. */
  handOver(cell: Cell, time: number, origin: Cell): void {
    const interval = this.#split(cell, time);
    if (origin === cell) this.#joinToPrevious(cell, interval);
    else this.#assign(interval, origin);
  }

  /** Cancels a visit from `time` on. */
  vacate(cell: Cell, time: number): void {
    const interval = this.#split(cell, time);
    this.#assign(interval, VACANT);
    if (this.end(interval) < FOREVER && this.isVacant(interval + NEXT)) this.#joinVacant(cell, interval);
    if (time > 0 && this.isVacant(interval - NEXT)) this.#joinVacant(cell, interval - NEXT);
  }

  /** Drops all that begins after a time, and returns the cells on which the players then stand. */
  truncate(time: number): Cell[] {
    return this.#opened.filter((cell) => {
      const first = this.#firstInterval[cell];
      const last = this.intervalAt(cell, time);
      this.#data[first + COUNT] = (last - first) / NEXT + 1;
      this.#data[last + NEXT + BEGIN] = FOREVER;
      return !this.isVacant(last);
    });
  }

  #assign(interval: Interval, origin: Cell): void {
    this.#data[interval + ORIGIN] = origin;
    this.#unmark(interval);
  }

  #unmark(interval: Interval): void {
    this.setMark(interval, this.isVacant(interval) ? FOREVER : -1);
  }

  #joinVacant(cell: Cell, earlier: Interval): void {
    this.setMark(earlier, this.mark(earlier + NEXT));
    this.#joinToPrevious(cell, earlier + NEXT);
  }

  #joinToPrevious(cell: Cell, interval: Interval): void {
    const data = this.#data;
    const stub = this.lastInterval(cell) + NEXT;
    for (let index = interval; index <= stub - NEXT; index++) data[index] = data[index + NEXT];
    data[this.#firstInterval[cell] + COUNT]--;
  }

  /** Returns the interval that begins at `time`, cutting one in two if need be. */
  #split(cell: Cell, time: number): Interval {
    let interval = this.intervalAt(cell, time);
    if (this.begin(interval) === time) return interval;
    const first = this.#firstInterval[cell];
    if (this.#data[first + COUNT] === this.#data[first + ROOM]) interval += this.#relocate(cell) - first;
    const data = this.#data;
    for (let index = this.lastInterval(cell) + NEXT; index >= interval; index--) data[index + NEXT] = data[index];
    data[this.#firstInterval[cell] + COUNT]++;
    data[interval + NEXT + BEGIN] = time;
    return interval + NEXT;
  }

  #open(cell: Cell): Interval {
    const interval = this.#allot(cell, FIRST_ROOM);
    this.#data[interval + COUNT] = 1;
    this.#data[interval + NEXT + BEGIN] = FOREVER;
    this.#assign(interval, VACANT);
    this.#opened.push(cell);
    return interval;
  }

  /** Moves a cell's intervals to a place with twice the room, and returns the first. */
  #relocate(cell: Cell): Interval {
    const old = this.#firstInterval[cell];
    const count = this.#data[old + COUNT];
    const first = this.#allot(cell, 2 * count + 1);
    this.#data.copyWithin(first + COUNT, old + COUNT, old + NEXT * count + 1);
    return first;
  }

  #allot(cell: Cell, room: number): Interval {
    const first = this.#used + HEADER;
    this.#used = first + NEXT * room + 1;
    if (this.#used > this.#data.length) this.#data = this.#memory.enlarged(this.#data, this.#used);
    this.#data[first + ROOM] = room;
    this.#firstInterval[cell] = this.#recentInterval[cell] = first;
    return first;
  }
}
