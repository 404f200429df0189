// Finds a door with a long queue. Lanes suppose that any start can supply any number of players, so they overlook a part
// of the crowd that must file through a door while the rest walks freely. A timetable handles such a queue well.
//
// Take the cells that are at least some distance from the goals. They fall into connected rooms, and whoever leaves a room
// must cross one of its cells at exactly that distance. Those cells are the room's door. Adding the cells from the
// farthest to the nearest, and joining rooms with union-find, measures every such door in one pass.

import type { Cell, Grid } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { sidesOf } from "../../maze.ts";
import { UNREACHED } from "../storage/free-goals.ts";
import { NO_CELL } from "./places.ts";

const WIDEST_DOOR = 8;
/** In steps, which is the players in a room for each cell of its door. */
const LONG_QUEUE = 64;

/** Whether many of the crowd must pass one door on their way to the cells from which `distance` is measured. */
export function hasLongQueue(grid: Grid, crowd: readonly Cell[], distance: Int32Array, memory: MemoryBudget): boolean {
  const { firstAt, following } = listByDistance(distance, memory);
  const rooms = new Rooms(grid, crowd, memory);
  for (let steps = firstAt.length - 1; steps > 0; steps--) {
    for (let cell = firstAt[steps]; cell !== NO_CELL; cell = following[cell]) rooms.add(cell);
    if (rooms.hasLongQueueAt(firstAt[steps], following)) return true;
  }
  return false;
}

/** A linked list of the cells at each distance. */
function listByDistance(distance: Int32Array, memory: MemoryBudget): { firstAt: Int32Array; following: Int32Array } {
  const firstAt = memory.integers(distance.length);
  const following = memory.integers(distance.length);
  let farthest = 0;
  for (let cell = 0; cell < distance.length; cell++) {
    const steps = distance[cell];
    if (steps <= 0 || steps === UNREACHED) continue;
    following[cell] = firstAt[steps];
    firstAt[steps] = cell;
    if (steps > farthest) farthest = steps;
  }
  return { firstAt: firstAt.subarray(0, farthest + 1), following };
}

/** A room is known by one of its cells, its root, which holds its counts. */
class Rooms {
  readonly #sides: number[];
  readonly #parent: Int32Array;
  readonly #players: Int32Array;
  readonly #doorWidth: Int32Array;

  constructor(grid: Grid, crowd: readonly Cell[], memory: MemoryBudget) {
    this.#sides = sidesOf(grid);
    this.#parent = memory.integers(grid.size);
    this.#players = memory.integers(grid.size);
    this.#doorWidth = memory.integers(grid.size);
    for (const cell of crowd) this.#players[cell] = 1;
  }

  add(cell: Cell): void {
    const parent = this.#parent;
    let room = cell;
    parent[cell] = cell;
    for (let side = 0; side < 4; side++) {
      const neighbour = cell + this.#sides[side];
      if (parent[neighbour] === NO_CELL) continue;
      const other = this.#rootOf(neighbour);
      if (other === room) continue;
      parent[room] = other;
      this.#players[other] += this.#players[room];
      room = other;
    }
  }

  /** Measures the doors that are made of the cells in this list. */
  hasLongQueueAt(first: Cell, following: Int32Array): boolean {
    const widths = this.#doorWidth;
    const rooms: Cell[] = [];
    for (let cell = first; cell !== NO_CELL; cell = following[cell]) {
      const room = this.#rootOf(cell);
      if (this.#players[room] > LONG_QUEUE && widths[room]++ === 0) rooms.push(room);
    }
    for (const room of rooms) {
      if (widths[room] <= WIDEST_DOOR && this.#players[room] > LONG_QUEUE * widths[room]) return true;
      widths[room] = 0;
    }
    return false;
  }

  #rootOf(cell: Cell): Cell {
    const parent = this.#parent;
    let root = cell;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  }
}
