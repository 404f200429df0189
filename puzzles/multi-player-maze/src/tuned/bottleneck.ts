// If players could walk through each other, the answer would be the least `limit` for which starts and goals can be
// paired with no pair further apart. That is a lower bound, and on open maps it is nearly always the answer.
//
// Starts are paired one by one, on the grid itself and with no table of distances. A search walks up to `limit` steps
// from the new start. Where it meets a goal that is taken, that goal's partner could give it up, so the search walks on
// from the partner's start with a fresh allowance. Once it is within reach of a free goal, every start along the chain
// moves over. If it runs dry, the starts it met have too few goals within the limit, so the limit must rise.

import type { Cell } from "@switchback/grid";
import { type Maze, sidesOf } from "../maze.ts";
import { Agenda, EMPTY } from "./agenda.ts";
import { type FreeGoals, WALL } from "./free-goals.ts";
import type { Memory } from "./memory.ts";

/** Cell 0 is in the border, so it can stand for no cell. */
const NONE = 0;

// What a search knows of a cell, as three integers side by side.
/** The number of the last search to reach the cell, negated once the cell is expanded. */
const SEARCH = 0;
/** The fewest steps to it from any start met so far. */
const STEPS = 1;
/** The start that is so near. */
const WALKER = 2;
const FIELDS = 3;

export class Bottleneck {
  /** The starts paired so far cannot be paired within less. */
  limit = 0;
  readonly #free: FreeGoals;
  readonly #sides: Int32Array;
  readonly #agenda: Agenda;
  readonly #visits: Int32Array;
  readonly #partnerOf: Int32Array;
  readonly #goalOf: Int32Array;
  /** For each start met in this search, the start that would take over its goal. */
  readonly #successorOf: Int32Array;
  /** The cells at which the limit stopped this search. */
  #rim: Cell[] = [];
  #search = 0;

  constructor({ grid }: Maze, free: FreeGoals, memory: Memory) {
    this.#free = free;
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#agenda = new Agenda(memory);
    this.#visits = memory.integers(FIELDS * grid.size);
    this.#partnerOf = memory.integers(grid.size);
    this.#goalOf = memory.integers(grid.size);
    this.#successorOf = memory.integers(grid.size);
  }

  /** Pairs a start with a goal that is not among the free ones. */
  assign(start: Cell, goal: Cell): void {
    this.#goalOf[start] = goal;
    this.#partnerOf[goal] = start;
  }

  /** Finds a goal for one more start, raising the limit no more than it must. */
  pair(newcomer: Cell): void {
    const end = this.#searchFrom(newcomer);
    let goal = this.#free.nearestTo(end);
    this.#free.take(goal);
    for (let start = this.#visits[FIELDS * end + WALKER]; goal !== NONE; start = this.#successorOf[start]) {
      const givenUp = this.#goalOf[start];
      this.assign(start, goal);
      goal = givenUp;
    }
  }

  /** Returns a cell from which its walker can reach a free goal within the limit. */
  #searchFrom(newcomer: Cell): Cell {
    const visits = this.#visits;
    const { distance } = this.#free;
    const search = ++this.#search;
    this.#rim = [];
    this.#agenda.clear();
    this.#reach(newcomer, 0, newcomer);
    for (;;) {
      const cell = this.#agenda.pop();
      if (cell === EMPTY) this.#raiseLimit();
      else if (visits[FIELDS * cell + SEARCH] === search) {
        if (visits[FIELDS * cell + STEPS] + distance[cell] <= this.limit) return cell;
        visits[FIELDS * cell + SEARCH] = -search;
        this.#expand(cell);
      }
    }
  }

  #expand(cell: Cell): void {
    const steps = this.#visits[FIELDS * cell + STEPS];
    const walker = this.#visits[FIELDS * cell + WALKER];
    const partner = this.#partnerOf[cell];
    if (partner !== NONE && this.#isShorter(partner, 0)) {
      this.#successorOf[partner] = walker;
      this.#reach(partner, 0, partner);
    }
    if (steps === this.limit) {
      this.#rim.push(cell);
      return;
    }
    for (let side = 0; side < 4; side++) {
      const next = cell + this.#sides[side];
      if (this.#free.distance[next] !== WALL && this.#isShorter(next, steps + 1)) this.#reach(next, steps + 1, walker);
    }
  }

  #isShorter(cell: Cell, steps: number): boolean {
    const visits = this.#visits;
    return Math.abs(visits[FIELDS * cell + SEARCH]) !== this.#search || steps < visits[FIELDS * cell + STEPS];
  }

  #reach(cell: Cell, steps: number, walker: Cell): void {
    const visits = this.#visits;
    visits[FIELDS * cell + SEARCH] = this.#search;
    visits[FIELDS * cell + STEPS] = steps;
    visits[FIELDS * cell + WALKER] = walker;
    this.#agenda.push(cell, steps + this.#free.distance[cell]);
  }

  #raiseLimit(): void {
    const visits = this.#visits;
    for (const cell of this.#rim) {
      if (visits[FIELDS * cell + STEPS] === this.limit) this.#reach(cell, this.limit, visits[FIELDS * cell + WALKER]);
    }
    this.#rim = [];
    this.limit++;
  }
}
