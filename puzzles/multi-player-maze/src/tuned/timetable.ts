// Who is where and when, stored by cell. A cell's time is cut into spells, each either vacant or one player's visit,
// and a visit knows only the cell that its player came from. The last spell lasts for ever:
//
//   time     0   1   2   3   4   5   6   7 ...
//   spells  | vacant    | from  | vacant    | from above, and here to stay
//                         left
//
// So memory goes with the moves made, not with cells times steps. Waiting is free, and so is a later deadline.

import type { Cell } from "@switchback/grid";
import type { Memory } from "./memory.ts";

export const FOREVER = 1 << 29;

/** The origin of a player who is on its start at time 0. Cell 0 is in the border. */
export const OUTSIDE = 0;
const VACANT = -1;

/** Where a spell's integers are. It is good until the next change to its cell. */
export type Spell = number;

// A spell is three integers. It ends where the next begins, so a cell's last is followed by a stub that begins FOREVER.
const BEGIN = 0;
const ORIGIN = 1;
const MARK = 2;
/** Add this to a spell to get the next one of its cell. */
export const NEXT = 3;

// Before a cell's first spell stand two integers: the number of its spells, and how many there is room for.
const COUNT = -1;
const ROOM = -2;
const HEADER = 2;
const FIRST_ROOM = 3;
const UNOPENED = 0;

export class Timetable {
  /** The cells that have been asked about. All others are vacant for ever. */
  readonly opened: Cell[] = [];
  readonly #memory: Memory;
  readonly #firstSpell: Int32Array;
  #data: Int32Array;
  #used = 0;

  constructor(cells: number, memory: Memory) {
    this.#memory = memory;
    this.#firstSpell = memory.integers(cells);
    this.#data = memory.integers(4 * cells);
  }

  spellAt(cell: Cell, time: number): Spell {
    let spell = this.#firstSpell[cell];
    if (spell === UNOPENED) return this.#open(cell);
    const data = this.#data;
    let count = data[spell + COUNT];
    const last = spell + NEXT * (count - 1);
    // Most players come after all the others.
    if (data[last + BEGIN] <= time) return last;
    for (; count > 1; count -= count >> 1) {
      const middle = spell + NEXT * (count >> 1);
      if (data[middle + BEGIN] <= time) spell = middle;
    }
    return spell;
  }

  lastSpell(cell: Cell): Spell {
    const first = this.#firstSpell[cell];
    return first === UNOPENED ? this.#open(cell) : first + NEXT * (this.#data[first + COUNT] - 1);
  }

  begin(spell: Spell): number {
    return this.#data[spell + BEGIN];
  }

  /** The first time after the spell. */
  end(spell: Spell): number {
    return this.#data[spell + NEXT + BEGIN];
  }

  isVacant(spell: Spell): boolean {
    return this.#data[spell + ORIGIN] === VACANT;
  }

  origin(spell: Spell): Cell {
    return this.#data[spell + ORIGIN];
  }

  /** How much of the spell searches have reached: a vacant one from this time on, and a visit up to this time. */
  mark(spell: Spell): number {
    return this.#data[spell + MARK];
  }

  setMark(spell: Spell, time: number): void {
    this.#data[spell + MARK] = time;
  }

  isMarked(cell: Cell, time: number): boolean {
    if (this.#firstSpell[cell] === UNOPENED) return false;
    const spell = this.spellAt(cell, time);
    return this.isVacant(spell) ? time >= this.mark(spell) : time <= this.mark(spell);
  }

  clearMarks(): void {
    for (const cell of this.opened) {
      for (let spell = this.#firstSpell[cell]; this.begin(spell) < FOREVER; spell += NEXT) this.#unmark(spell);
    }
  }

  /** Books vacant times, from `begin` up to but not including `end`, for a player who comes from `origin`. */
  occupy(cell: Cell, begin: number, end: number, origin: Cell): void {
    if (end < FOREVER) this.#split(cell, end);
    this.handOver(cell, begin, origin);
  }

  /** Gives a spell, from `time` on, to a player who comes from `origin` or is already on the cell. */
  handOver(cell: Cell, time: number, origin: Cell): void {
    const spell = this.#split(cell, time);
    if (origin === cell) this.#joinToPrevious(cell, spell);
    else this.#assign(spell, origin);
  }

  /** Cancels a visit from `time` on. */
  vacate(cell: Cell, time: number): void {
    const spell = this.#split(cell, time);
    this.#assign(spell, VACANT);
    if (this.end(spell) < FOREVER && this.isVacant(spell + NEXT)) this.#joinVacant(cell, spell);
    if (time > 0 && this.isVacant(spell - NEXT)) this.#joinVacant(cell, spell - NEXT);
  }

  #assign(spell: Spell, origin: Cell): void {
    this.#data[spell + ORIGIN] = origin;
    this.#unmark(spell);
  }

  #unmark(spell: Spell): void {
    this.setMark(spell, this.isVacant(spell) ? FOREVER : -1);
  }

  #joinVacant(cell: Cell, earlier: Spell): void {
    this.setMark(earlier, this.mark(earlier + NEXT));
    this.#joinToPrevious(cell, earlier + NEXT);
  }

  #joinToPrevious(cell: Cell, spell: Spell): void {
    const data = this.#data;
    const stub = this.lastSpell(cell) + NEXT;
    for (let index = spell; index <= stub - NEXT; index++) data[index] = data[index + NEXT];
    data[this.#firstSpell[cell] + COUNT]--;
  }

  /** Returns the spell that begins at `time`, cutting one in two if need be. */
  #split(cell: Cell, time: number): Spell {
    let spell = this.spellAt(cell, time);
    if (this.begin(spell) === time) return spell;
    const first = this.#firstSpell[cell];
    if (this.#data[first + COUNT] === this.#data[first + ROOM]) spell += this.#relocate(cell) - first;
    const data = this.#data;
    for (let index = this.lastSpell(cell) + NEXT; index >= spell; index--) data[index + NEXT] = data[index];
    data[this.#firstSpell[cell] + COUNT]++;
    data[spell + NEXT + BEGIN] = time;
    return spell + NEXT;
  }

  #open(cell: Cell): Spell {
    const spell = this.#allot(cell, FIRST_ROOM);
    this.#data[spell + COUNT] = 1;
    this.#data[spell + NEXT + BEGIN] = FOREVER;
    this.#assign(spell, VACANT);
    this.opened.push(cell);
    return spell;
  }

  /** Moves a cell's spells to a place with twice the room, and returns the first. */
  #relocate(cell: Cell): Spell {
    const old = this.#firstSpell[cell];
    const count = this.#data[old + COUNT];
    const first = this.#allot(cell, 2 * count + 1);
    this.#data.copyWithin(first + COUNT, old + COUNT, old + NEXT * count + 1);
    return first;
  }

  #allot(cell: Cell, room: number): Spell {
    const first = this.#used + HEADER;
    this.#used = first + NEXT * room + 1;
    if (this.#used > this.#data.length) this.#data = this.#memory.enlarged(this.#data, this.#used);
    this.#data[first + ROOM] = room;
    this.#firstSpell[cell] = first;
    return first;
  }
}
