// The puzzle's vocabulary, and its one rule of movement.

import { type Cell, DIRECTIONS, directionOf, type Grid, type Point } from "@switchback/grid";

export interface Trails {
  /** The map with a fence of forest above, below and to the right, so that no step from an open cell leaves the grid. */
  grid: Grid;
  start: Cell;
  end: Cell;
}

/** Part 1's slopes are icy, and part 2's are dry. */
export type Slopes = "icy" | "dry";

/** Every cell of a hike, from the start to the end. */
export type Hike = Point[];

/** What every variant returns, unless there is no hike. */
export interface Longest {
  answer: number;
  solution: () => Hike;
}

export const FOREST = "#";
export const OPEN_TILES = ".^>v<";

/** The cells that one step can reach. On an icy slope, that step goes the way the slope points. */
export function stepsFrom({ grid }: Trails, cell: Cell, slopes: Slopes): Cell[] {
  const downhill = slopes === "icy" ? directionOf(grid.at(cell)) : undefined;
  return (downhill === undefined ? DIRECTIONS : [downhill])
    .flatMap((direction) => grid.step(cell, direction) ?? [])
    .filter((next) => grid.at(next) !== FOREST);
}

/** Where a cell is on the map as it was written, with no fence. */
export function pointOf({ grid }: Trails, cell: Cell): Point {
  return [grid.x(cell), grid.y(cell) - 1];
}

/** The map as it was written. */
export function rowsOf({ grid }: Trails): string[] {
  return grid
    .rows()
    .slice(1, -1)
    .map((row) => row.slice(0, -1));
}
