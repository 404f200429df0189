import type { Cell, Grid } from "@switchback/grid";
import { isFloor, sidesOf } from "../maze.ts";
import { Agenda, EMPTY } from "./agenda.ts";
import type { Memory } from "./memory.ts";

/** The distance of a wall. */
export const WALL = -1;

const UNKNOWN = 1 << 29;

/** How far each cell is from the nearest goal that nobody has taken yet. Both tuned searches steer by it. */
export class FreeGoals {
  readonly distance: Int32Array;
  readonly #sides: Int32Array;
  readonly #cells: Int32Array;
  readonly #agenda: Agenda;

  /** Starts with no distances: call `measure`, or copy those of another. */
  constructor(grid: Grid, memory: Memory) {
    this.distance = memory.integers(grid.size);
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#cells = memory.integers(grid.size);
    this.#agenda = new Agenda(memory);
  }

  /** A breadth-first search from all the goals at once. */
  measure(grid: Grid, goals: readonly Cell[]): void {
    const { distance } = this;
    const sides = this.#sides;
    const queue = this.#cells;
    for (let cell = 0; cell < grid.size; cell++) distance[cell] = isFloor(grid, cell) ? UNKNOWN : WALL;
    for (const goal of goals) distance[goal] = 0;
    queue.set(goals);
    for (let head = 0, count = goals.length; head < count; head++) {
      const cell = queue[head];
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (distance[next] !== UNKNOWN) continue;
        distance[next] = distance[cell] + 1;
        queue[count++] = next;
      }
    }
  }

  nearestTo(cell: Cell): Cell {
    let goal = cell;
    while (this.distance[goal] > 0) {
      let side = 0;
      while (this.distance[goal + this.#sides[side]] !== this.distance[goal] - 1) side++;
      goal += this.#sides[side];
    }
    return goal;
  }

  /** Only the cells to which this goal alone was nearest change, so only they are measured again. */
  take(goal: Cell): void {
    this.#remeasure(this.#erase(goal));
  }

  /** Erases each distance that rests on the goal, ring by ring. Lists those cells, and returns their number. */
  #erase(goal: Cell): number {
    const { distance } = this;
    const sides = this.#sides;
    const erased = this.#cells;
    erased[0] = goal;
    distance[goal] = UNKNOWN;
    let count = 1;
    for (let head = 0, ring = 0; head < count; ring++) {
      for (const ringEnd = count; head < ringEnd; head++) {
        for (let side = 0; side < 4; side++) {
          const next = erased[head] + sides[side];
          if (distance[next] !== ring + 1 || this.#isBeside(next, ring)) continue;
          distance[next] = UNKNOWN;
          erased[count++] = next;
        }
      }
    }
    return count;
  }

  #isBeside(cell: Cell, ring: number): boolean {
    const { distance } = this;
    const down = this.#sides[3];
    return (
      distance[cell - 1] === ring ||
      distance[cell + 1] === ring ||
      distance[cell - down] === ring ||
      distance[cell + down] === ring
    );
  }

  /** Grows the distances back in from the rim of the erased patch. */
  #remeasure(count: number): void {
    const { distance } = this;
    const sides = this.#sides;
    const agenda = this.#agenda;
    agenda.clear();
    for (let index = 0; index < count; index++) {
      for (let side = 0; side < 4; side++) {
        const rim = this.#cells[index] + sides[side];
        if (distance[rim] !== WALL && distance[rim] !== UNKNOWN) agenda.push(rim, distance[rim]);
      }
    }
    for (let cell = agenda.pop(); cell !== EMPTY; cell = agenda.pop()) {
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (distance[next] !== UNKNOWN) continue;
        distance[next] = distance[cell] + 1;
        agenda.push(next, distance[next]);
      }
    }
  }
}
