// If players could walk through each other, the answer would be the least `limit` for which starts and goals can be
// paired with no pair further apart. That is a lower bound, and on open maps it is nearly always the answer.
//
// Starts are paired one by one, on the grid itself and with no table of distances. A search walks up to `limit` steps
// from the new start. Where it meets a goal that is taken, that goal's partner could give it up, so the search walks on
// from the partner's start with a fresh allowance. Once it reaches a free goal, every start along the chain
// moves over. If it runs out of cells, the starts it met have too few goals within the limit, so the limit must rise.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { type Maze, sidesOf, without } from "../../maze.ts";
import { BucketQueue, EMPTY } from "../storage/bucket-queue.ts";
import { WALL } from "../storage/distances.ts";
import type { FreeGoals } from "../storage/free-goals.ts";

/** Cell 0 is in the border, so it can stand for no cell. */
const NONE = 0;

/** In the units of `FreeGoals.noteWork`. */
const WORK_PER_CELL = 4;
const UNREACHED = 1 << 29;

/** `nearestFirst` are the starts that are no goals. This takes every free goal. */
export function bottleneckBound(
  maze: Maze,
  nearestFirst: readonly Cell[],
  free: FreeGoals,
  memory: MemoryBudget,
): number {
  const bottleneck = new Bottleneck(maze, free, memory);
  for (const home of without(maze.starts, nearestFirst)) bottleneck.assign(home, home);
  // The farthest start raises the limit soonest, and under a high limit the others find goals without displacing anyone.
  for (const start of nearestFirst.toReversed()) bottleneck.pair(start);
  return bottleneck.limit;
}

class Bottleneck {
  /** The starts paired so far cannot be paired within less. */
  limit = 0;
  readonly #free: FreeGoals;
  readonly #sides: Int32Array;
  readonly #partnerOf: Int32Array;
  readonly #goalOf: Int32Array;

  // The search under way.
  readonly #queue: BucketQueue;
  /** The fewest steps to each cell from any start met so far. A wall has fewer than none, so no walk improves on it. */
  readonly #steps: Int32Array;
  /** The start from which each cell is that near. */
  readonly #walkerAt: Int32Array;
  /** 1 for a cell that has been reached sooner since it was last expanded. */
  readonly #isDue: Int32Array;
  /** For each start met, the start that would take over its goal. */
  readonly #successorOf: Int32Array;
  readonly #reached: Int32Array;
  #reachedCount = 0;
  /** The cells at which the limit stopped a walk. */
  #stopped: Cell[] = [];

  constructor({ grid }: Maze, free: FreeGoals, memory: MemoryBudget) {
    this.#free = free;
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#partnerOf = memory.integers(grid.size);
    this.#goalOf = memory.integers(grid.size);
    this.#queue = new BucketQueue(memory);
    this.#steps = memory.integers(grid.size);
    this.#walkerAt = memory.integers(grid.size);
    this.#isDue = memory.integers(grid.size);
    this.#successorOf = memory.integers(grid.size);
    this.#reached = memory.integers(grid.size);
    for (let cell = 0; cell < grid.size; cell++) this.#steps[cell] = free.distance[cell] === WALL ? WALL : UNREACHED;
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
    for (let start = this.#walkerAt[end]; goal !== NONE; start = this.#successorOf[start]) {
      const givenUp = this.#goalOf[start];
      this.assign(start, goal);
      goal = givenUp;
    }
    this.#forgetSearch();
  }

  /** Returns a cell from which its walker can reach a free goal within the limit. */
  #searchFrom(newcomer: Cell): Cell {
    const free = this.#free;
    this.#reach(newcomer, 0, newcomer);
    for (;;) {
      const cell = this.#queue.pop();
      if (cell === EMPTY) this.#raiseLimit();
      else if (free.isStale ? free.isFree[cell] === 1 : this.#steps[cell] + free.distance[cell] <= this.limit)
        return cell;
      else if (this.#isDue[cell] === 1) this.#expand(cell);
    }
  }

  #expand(cell: Cell): void {
    const steps = this.#steps;
    const walker = this.#walkerAt[cell];
    this.#isDue[cell] = 0;
    this.#free.noteWork(cell, WORK_PER_CELL);
    const partner = this.#partnerOf[cell];
    if (partner !== NONE && steps[partner] > 0) {
      this.#successorOf[partner] = walker;
      this.#reach(partner, 0, partner);
      if (partner === cell) return; // It is due again, with a new walker.
    }
    const farther = steps[cell] + 1;
    if (farther > this.limit) {
      this.#stopped.push(cell);
      return;
    }
    for (let side = 0; side < 4; side++) {
      const next = cell + this.#sides[side];
      if (farther < steps[next]) this.#reach(next, farther, walker);
    }
  }

  #reach(cell: Cell, steps: number, walker: Cell): void {
    if (this.#steps[cell] === UNREACHED) this.#reached[this.#reachedCount++] = cell;
    this.#steps[cell] = steps;
    this.#walkerAt[cell] = walker;
    this.#isDue[cell] = 1;
    this.#queue.push(cell, steps + this.#free.distance[cell]);
  }

  #raiseLimit(): void {
    for (const cell of this.#stopped) {
      if (this.#steps[cell] === this.limit) this.#reach(cell, this.limit, this.#walkerAt[cell]);
    }
    this.#stopped = [];
    this.limit++;
  }

  #forgetSearch(): void {
    while (this.#reachedCount > 0) this.#steps[this.#reached[--this.#reachedCount]] = UNREACHED;
    this.#stopped = [];
    this.#queue.clear();
  }
}
