// A flow through time, stored with 32 times to a word.
//
// A place is a cell at a time. Its time is stored as a delay: a player who walked from that place straight to the nearest
// goal would arrive `delay` steps after the earliest arrival that any player can make. Nobody can have a delay below 0, and
// a place whose delay is past the deadline's is of no use. So every cell needs the same short range of delays, however far
// away the goals are, and one bit stands for each. A step towards the goals keeps the delay, waiting adds 1, and a step
// away adds 2. One shift of a word therefore moves 32 places at once.
//
// The flow may have loose ends. An occupied place with no way on is a source: a player stands there, and its plan is
// unfinished. An occupied place with no way in is a seat: the rest of a plan that still needs a player. The flow is a
// whole plan when no loose ends are left.

import type { Cell, Grid } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { sidesOf } from "../../maze.ts";
import { WALL } from "../storage/free-goals.ts";

export interface Place {
  readonly cell: Cell;
  readonly delay: number;
}

/** Cell 0 is part of the border, so no player is ever on it. */
export const NO_CELL = 0;

// A block holds 32 delays of one cell, as one word for each field. Fields 0 to 3 mark the places whose player came from
// the left, the right, above and below.
/** The places whose player was on the same cell one step before. */
export const WAITED = 4;
export const OCCUPIED = 5;
export const SEAT = 6;
/** The fields from here on are the search's. They share the block so that one cache line holds all that it reads. */
export const FIRST_SEARCH_FIELD = 7;
export const BLOCK_LENGTH = 16;

const NO_WAY = -1;

/** The blocks that each cell needs. A step can add 2 to the last delay, and the search reads the place where it lands. */
export function blocksPerCell(lastDelay: number): number {
  return ((lastDelay + 2) >> 5) + 1;
}

export class Places {
  /** The blocks of all cells for the first 32 delays, then those for the next 32, and so on. */
  words: Int32Array = new Int32Array(0);
  /** The delay of a player who is on a goal at the deadline. */
  lastDelay = -1;
  /** What to add to a block to get that of the same cell's next 32 delays. */
  readonly layerLength: number;
  /** For each field up to `WAITED`, what to add to a cell to get the one that its player came from. */
  readonly origins: Int32Array;
  readonly toGoal: Int32Array;
  readonly #earliestArrival: number;
  readonly #memory: MemoryBudget;

  constructor(grid: Grid, toGoal: Int32Array, earliestArrival: number, memory: MemoryBudget) {
    this.layerLength = BLOCK_LENGTH * grid.size;
    this.origins = Int32Array.from([...sidesOf(grid), 0]);
    this.toGoal = toGoal;
    this.#earliestArrival = earliestArrival;
    this.#memory = memory;
  }

  get deadline(): number {
    return this.#earliestArrival + this.lastDelay;
  }

  /** Moves the deadline later. A player on one of these goals waits there, and a seat on one moves to the new deadline. */
  extend(deadline: number, goals: readonly Cell[]): void {
    const [before, after] = [this.lastDelay, deadline - this.#earliestArrival];
    const length = this.layerLength * blocksPerCell(after);
    if (length > this.words.length) this.words = this.#memory.enlarged(this.words, length);
    for (const goal of goals) {
      if (this.has(goal, before, SEAT)) {
        this.clear(goal, before, SEAT);
        this.clear(goal, before, OCCUPIED);
        this.addSeats(goal, after, after);
      } else {
        this.fill(goal, before + 1, after, OCCUPIED);
        this.fill(goal, before + 1, after, WAITED);
      }
    }
    this.lastDelay = after;
  }

  delayAt(cell: Cell, time: number): number {
    return time + this.toGoal[cell] - this.#earliestArrival;
  }

  /** What a step adds to the delay: 0, 1 or 2. */
  delayOfStep(from: Cell, to: Cell): number {
    return 1 + this.toGoal[to] - this.toGoal[from];
  }

  /** Where the player on a place goes next, or `NO_CELL`. */
  next(cell: Cell, delay: number): Cell {
    const way = delay < 0 || delay > this.lastDelay ? NO_WAY : this.#wayOn(cell, delay);
    return way === NO_WAY ? NO_CELL : cell - this.origins[way];
  }

  /** Cancels the step out of a place, and returns the cell that it led to, or `NO_CELL`. */
  cancelStep(cell: Cell, delay: number): Cell {
    const way = this.#wayOn(cell, delay);
    if (way === NO_WAY) return NO_CELL;
    const next = cell - this.origins[way];
    this.clear(next, delay + this.delayOfStep(cell, next), way);
    return next;
  }

  addSeats(cell: Cell, firstDelay: number, lastDelay: number): void {
    this.fill(cell, firstDelay, lastDelay, OCCUPIED);
    this.fill(cell, firstDelay, lastDelay, SEAT);
  }

  hasSeats(cell: Cell): boolean {
    for (let delay = 0; delay <= this.lastDelay; delay += 32) {
      if (this.words[this.block(cell, delay) + SEAT] !== 0) return true;
    }
    return false;
  }

  block(cell: Cell, delay: number): number {
    return (delay >> 5) * this.layerLength + BLOCK_LENGTH * cell;
  }

  // JavaScript takes the count of a shift modulo 32, so shifting by a delay finds its bit within its block.

  has(cell: Cell, delay: number, field: number): boolean {
    return ((this.words[this.block(cell, delay) + field] >>> delay) & 1) === 1;
  }

  clear(cell: Cell, delay: number, field: number): void {
    this.words[this.block(cell, delay) + field] &= ~(1 << delay);
  }

  fill(cell: Cell, firstDelay: number, lastDelay: number, field: number): void {
    for (let first = firstDelay; first <= lastDelay; first = (first | 31) + 1) {
      const last = Math.min(lastDelay, first | 31);
      this.words[this.block(cell, first) + field] |= (-1 << first) & (-1 >>> (31 - last));
    }
  }

  /** The field in which the player's next place records the step from this one. */
  #wayOn(cell: Cell, delay: number): number {
    for (let way = 0; way <= WAITED; way++) {
      const next = cell - this.origins[way];
      if (this.toGoal[next] !== WALL && this.has(next, delay + this.delayOfStep(cell, next), way)) return way;
    }
    return NO_WAY;
  }
}
