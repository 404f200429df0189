import type { Cell, Grid } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { isFloor, sidesOf } from "../../maze.ts";

/** The distance of a wall. */
export const WALL = -1;

const UNKNOWN = 1 << 29;

/** How far each cell is from the nearest goal that nobody has taken yet. Both tuned searches steer by it. */
export class FreeGoals {
  readonly distance: Int32Array;
  readonly #sides: Int32Array;
  readonly #queue: Int32Array;
  /** Cells of known distance beside those of unknown, nearest first. A cell may be listed once for each such side. */
  readonly #rim: Int32Array;
  #goalsLeft = 0;

  constructor(grid: Grid, memory: MemoryBudget) {
    this.distance = memory.integers(grid.size);
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#queue = memory.integers(grid.size);
    this.#rim = memory.integers(2 * grid.size);
  }

  /** Makes these goals the free ones. */
  reset(grid: Grid, goals: readonly Cell[]): void {
    const { distance } = this;
    for (let cell = 0; cell < grid.size; cell++) distance[cell] = isFloor(grid, cell) ? UNKNOWN : WALL;
    for (const goal of goals) distance[goal] = 0;
    this.#goalsLeft = goals.length;
    this.#rim.set(goals);
    this.#spread(goals.length);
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
    if (--this.#goalsLeft > 0) this.#spread(this.#erase(goal));
  }

  /** Erases each distance that rests on the goal, ring by ring, and returns the length of the rim around them. */
  #erase(goal: Cell): number {
    const { distance } = this;
    const sides = this.#sides;
    const queue = this.#queue;
    const rim = this.#rim;
    const down = sides[3];
    queue[0] = goal;
    distance[goal] = UNKNOWN;
    let rimLength = 0;
    for (let ring = 0, head = 0, tail = 1; head < tail; ring++) {
      // This ring's rim is at distance `ring` or one more. The nearer cells are swapped to the front.
      let firstFarther = rimLength;
      for (const ringEnd = tail; head < ringEnd; head++) {
        for (let side = 0; side < 4; side++) {
          const next = queue[head] + sides[side];
          if (distance[next] === ring) {
            rim[rimLength++] = rim[firstFarther];
            rim[firstFarther++] = next;
          } else if (distance[next] === ring + 1) {
            if (isBeside(ring, next, distance, down)) rim[rimLength++] = next;
            else {
              distance[next] = UNKNOWN;
              queue[tail++] = next;
            }
          }
        }
      }
    }
    return rimLength;
  }

  /** A breadth-first search into the unknown cells, which each cell of the rim joins when its distance comes up. */
  #spread(rimLength: number): void {
    const { distance } = this;
    const sides = this.#sides;
    const queue = this.#queue;
    const rim = this.#rim;
    for (let head = 0, tail = 0, joined = 0; head < tail || joined < rimLength; ) {
      const isRimNext = joined < rimLength && (head === tail || distance[rim[joined]] <= distance[queue[head]]);
      const cell = isRimNext ? rim[joined++] : queue[head++];
      const farther = distance[cell] + 1;
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (distance[next] !== UNKNOWN) continue;
        distance[next] = farther;
        queue[tail++] = next;
      }
    }
  }
}

function isBeside(ring: number, cell: Cell, distance: Int32Array, down: number): boolean {
  return (
    distance[cell - 1] === ring ||
    distance[cell + 1] === ring ||
    distance[cell - down] === ring ||
    distance[cell + down] === ring
  );
}
