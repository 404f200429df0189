// Both searches steer by the distance to the nearest free goal. Keeping it exact can cost far more than the searches
// themselves, as in a row of starts and goals in turn. So it goes stale as goals are taken: too low, which is still a
// lower bound. It is measured afresh once it has misled the searches for as long as that takes.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { isFloor, type Maze } from "../../maze.ts";

/** The distance of a wall. */
export const WALL = -1;
export const UNREACHED = 1 << 29;

/** The goals that nobody has taken yet. */
export class FreeGoals {
  readonly distance: Int32Array;
  /** The distance to the nearest goal, free or not. */
  readonly toAnyGoal: Int32Array;
  /** `WALL` or `UNREACHED` for each cell. */
  readonly unmeasured: Int32Array;
  readonly isFree: Uint8Array;
  readonly #maze: Maze;
  readonly #queue: Int32Array;
  /** Whether the search under way has been led to a goal that is taken. */
  #isMisled = false;
  /** The work of misled searches since the last measuring, counted in cells measured. */
  #waste = 0;

  constructor(maze: Maze, memory: MemoryBudget) {
    const { grid, starts, goals } = maze;
    this.#maze = maze;
    this.distance = memory.integers(grid.size);
    this.toAnyGoal = memory.integers(grid.size);
    this.unmeasured = memory.integers(grid.size);
    this.#queue = memory.integers(grid.size);
    this.isFree = new Uint8Array(grid.size);
    for (let cell = 0; cell < grid.size; cell++) this.unmeasured[cell] = isFloor(grid, cell) ? UNREACHED : WALL;
    this.#measure(goals);
    this.toAnyGoal.set(this.distance);
    this.reset(starts);
  }

  /** Frees the goals on which none of these players stands. */
  reset(players: readonly Cell[]): void {
    for (const goal of this.#maze.goals) this.isFree[goal] = 1;
    for (const cell of players) this.isFree[cell] = 0;
    this.distance.set(this.toAnyGoal);
  }

  /** Those of the cells that are no goals, from the nearest to a goal to the farthest. */
  nearestFirst(cells: readonly Cell[]): Cell[] {
    const { toAnyGoal } = this;
    return cells.filter((cell) => toAnyGoal[cell] > 0).sort((a, b) => toAnyGoal[a] - toAnyGoal[b]);
  }

  take(goal: Cell): void {
    this.isFree[goal] = 0;
    this.#isMisled = false;
  }

  noteWork(cell: Cell, units: number): void {
    this.#isMisled ||= this.distance[cell] === 0 && this.isFree[cell] === 0;
    if (this.#isMisled) this.#waste += units;
    if (this.#waste > this.distance.length) this.#measure(this.#maze.goals.filter((goal) => this.isFree[goal] === 1));
  }

  /** A breadth-first search from these goals. */
  #measure(goals: readonly Cell[]): void {
    const { distance } = this;
    const queue = this.#queue;
    const down = this.#maze.grid.width;
    this.#isMisled = false;
    this.#waste = 0;
    distance.set(this.unmeasured);
    let tail = 0;
    for (const goal of goals) tail = reach(distance, queue, tail, goal, 0);
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      const farther = distance[cell] + 1;
      tail = reach(distance, queue, tail, cell - 1, farther);
      tail = reach(distance, queue, tail, cell + 1, farther);
      tail = reach(distance, queue, tail, cell - down, farther);
      tail = reach(distance, queue, tail, cell + down, farther);
    }
  }
}

/** Queues a cell unless it is nearer already, and returns the queue's length. */
function reach(distance: Int32Array, queue: Int32Array, length: number, cell: Cell, steps: number): number {
  if (distance[cell] <= steps) return length;
  distance[cell] = steps;
  queue[length] = cell;
  return length + 1;
}
