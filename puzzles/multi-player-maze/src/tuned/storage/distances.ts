import type { Cell, Grid } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { isFloor, sidesOf } from "../../maze.ts";

/** The distance of a wall. */
export const WALL = -1;
const UNKNOWN = 1 << 29;

/** Each cell's distance to the nearest of some goals, kept exact as goals are removed. */
export class Distances {
  readonly distance: Int32Array;
  /** `WALL` or `UNKNOWN` for each cell. */
  readonly #unmeasured: Int32Array;
  readonly #sides: Int32Array;
  readonly #queue: Int32Array;
  /** Cells of known distance beside those of unknown, nearest first. A cell may be listed once for each such side. */
  readonly #rim: Int32Array;

  constructor(grid: Grid, memory: MemoryBudget) {
    this.distance = memory.integers(grid.size);
    this.#unmeasured = memory.integers(grid.size);
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#queue = memory.integers(grid.size);
    this.#rim = memory.integers(2 * grid.size);
    for (let cell = 0; cell < grid.size; cell++) this.#unmeasured[cell] = isFloor(grid, cell) ? UNKNOWN : WALL;
  }

  /** Starts afresh, by a breadth-first search from these goals. */
  measure(goals: readonly Cell[]): void {
    const { distance } = this;
    const queue = this.#queue;
    const down = this.#sides[3];
    distance.set(this.#unmeasured);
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

  nearestTo(cell: Cell): Cell {
    let goal = cell;
    while (this.distance[goal] > 0) {
      let side = 0;
      while (this.distance[goal + this.#sides[side]] !== this.distance[goal] - 1) side++;
      goal += this.#sides[side];
    }
    return goal;
  }

  /** Only the cells to which this goal alone was nearest change. Returns how many were measured again. */
  remove(goal: Cell): number {
    return this.#spread(this.#erase(goal));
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
  #spread(rimLength: number): number {
    const { distance } = this;
    const sides = this.#sides;
    const queue = this.#queue;
    const rim = this.#rim;
    let tail = 0;
    for (let head = 0, joined = 0; head < tail || joined < rimLength; ) {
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
    return tail;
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

/** Queues a cell unless it is nearer already, and returns the queue's length. */
function reach(distance: Int32Array, queue: Int32Array, length: number, cell: Cell, steps: number): number {
  if (distance[cell] <= steps) return length;
  distance[cell] = steps;
  queue[length] = cell;
  return length + 1;
}
