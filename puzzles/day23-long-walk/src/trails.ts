// The puzzle's vocabulary, and its one rule of movement.

import { type Cell, directionOf, type Grid, type Point, parseGrid, type Terrain } from "@switchback/grid";

export const FOREST = "#";
export const OPEN_TILES = ".^>v<";
const PATH_CODE = ".".charCodeAt(0);

/** A valid map, as one part sees it. */
export class Trails {
  readonly text: string;
  readonly width: number;
  readonly start: Cell;
  readonly end: Cell;
  readonly slopes: Slopes;
  #grid: Grid | undefined;

  constructor(text: string, width: number, start: Cell, end: Cell, slopes: Slopes) {
    this.text = text;
    this.width = width;
    this.start = start;
    this.end = end;
    this.slopes = slopes;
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

/** No step enters the forest, and one off an icy slope goes the way that the slope points. */
export function terrainOf(grid: Grid, slopes: Slopes): Terrain {
  const isDownhill = (from: Cell, to: Cell): boolean => {
    const downhill = grid.codes[from] === PATH_CODE ? undefined : directionOf(grid.at(from));
    return downhill === undefined || grid.step(from, downhill) === to;
  };
  return { walls: FOREST, canStep: slopes === "icy" ? isDownhill : undefined };
}
