// The puzzle's vocabulary, and its one rule of movement.

import { type Cell, DIRECTIONS, directionOf, type Grid, type Point, parseGrid } from "@switchback/grid";

export const FOREST = "#";
export const OPEN_TILES = ".^>v<";

/** A valid map. */
export class Trails {
  readonly text: string;
  readonly width: number;
  readonly start: Cell;
  readonly end: Cell;
  #grid: Grid | undefined;

  constructor(text: string, width: number, start: Cell, end: Cell) {
    this.text = text;
    this.width = width;
    this.start = start;
    this.end = end;
  }

  /** Made on first use, as the default variant has no need of it. */
  get grid(): Grid {
    this.#grid ??= parseGrid(this.text);
    return this.#grid;
  }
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

/** The cells that one step can reach. On an icy slope, that step goes the way the slope points. */
export function stepsFrom(grid: Grid, cell: Cell, slopes: Slopes): Cell[] {
  const downhill = slopes === "icy" ? directionOf(grid.at(cell)) : undefined;
  return (downhill === undefined ? DIRECTIONS : [downhill])
    .map((direction) => grid.step(cell, direction))
    .filter((next): next is Cell => next !== undefined && grid.at(next) !== FOREST);
}
