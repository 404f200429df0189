// Both searches steer by the distance to the nearest free goal. Keeping it exact can cost far more than the searches
// themselves, as in a row of starts and goals in turn. So it gets only as much work as they have done:
//
//   - While the searches have paid for it, each goal that is taken is removed from the distances at once.
//   - After that the distances are stale: too low, which is still a lower bound. They are measured afresh once they have
//     misled the searches for as long as that takes.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import type { Maze } from "../../maze.ts";
import { Distances } from "./distances.ts";

/** Work is counted in cells measured afresh. A corrected cell counts for more, since one measuring covers many goals. */
const WORK_PER_CORRECTION = 40;

/** The goals that nobody has taken yet. */
export class FreeGoals {
  readonly distance: Int32Array;
  /** The distance to the nearest goal, free or not. */
  readonly toAnyGoal: Int32Array;
  readonly isFree: Uint8Array;
  isStale = false;
  readonly #distances: Distances;
  readonly #goals: readonly Cell[];
  /** Whether the search under way has been led to a goal that is taken. */
  #isMisled = false;
  /** The searches' work that has not been matched by measuring. */
  #credit = 0;

  constructor({ grid, starts, goals }: Maze, memory: MemoryBudget) {
    this.#distances = new Distances(grid, memory);
    this.#distances.measure(goals);
    this.#goals = goals;
    this.distance = this.#distances.distance;
    this.toAnyGoal = memory.integers(grid.size);
    this.toAnyGoal.set(this.distance);
    this.isFree = new Uint8Array(grid.size);
    this.reset(starts);
  }

  /** Frees the goals on which none of these players stands. */
  reset(players: readonly Cell[]): void {
    for (const goal of this.#goals) this.isFree[goal] = 1;
    const isAnyTaken = players.some((cell) => this.isFree[cell] === 1);
    for (const cell of players) this.isFree[cell] = 0;
    this.isStale = false;
    if (isAnyTaken) this.#measure();
    else this.distance.set(this.toAnyGoal);
  }

  /** Unless the distances are stale, a free goal. */
  nearestTo(cell: Cell): Cell {
    this.#credit += this.distance[cell];
    return this.#distances.nearestTo(cell);
  }

  take(goal: Cell): void {
    this.isFree[goal] = 0;
    this.#isMisled = false;
    if (this.isStale) return;
    this.isStale = this.#credit < 0;
    if (this.isStale) this.#credit = 0;
    else this.#credit -= WORK_PER_CORRECTION * this.#distances.remove(goal);
  }

  noteWork(cell: Cell, units: number): void {
    this.#isMisled ||= this.distance[cell] === 0 && this.isFree[cell] === 0;
    if (this.#isMisled || !this.isStale) this.#credit += units;
    if (this.isStale && this.#credit > this.distance.length) this.#measure();
  }

  #measure(): void {
    this.#distances.measure(this.#goals.filter((goal) => this.isFree[goal] === 1));
    this.isStale = this.#isMisled = false;
    this.#credit = 0;
  }
}
