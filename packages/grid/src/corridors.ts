// Contraction of a maze: each corridor is walked from the ends already found, so the walls between are never scanned.

import type { Cell, Link } from "./walks.ts";

export interface Corridor extends Link {
  /** In order, with both ends. */
  cells: Cell[];
}

interface Maze {
  width: number;
  codes: Uint8Array;
  /** 1 at the code of each wall. The walls alone give the corridors their shape; `canStep` only closes them. */
  isWall: Uint8Array;
  canStep: ((from: Cell, to: Cell) => boolean) | undefined;
}

/** A set of sides has a bit for each, clockwise from the top. */
const UP = 1;
const RIGHT = 2;
const DOWN = 4;
const LEFT = 8;

export function findCorridors(maze: Maze, points: ReadonlySet<Cell>): Corridor[] {
  const corridors: Corridor[] = [];
  const ends = [...points];
  const isEnd = new Uint8Array(maze.codes.length);
  for (const point of points) isEnd[point] = 1;
  for (const from of ends) {
    const sides = openSides(maze, from, from % maze.width);
    for (let side = UP; side <= LEFT; side <<= 1) {
      const cells = sides & side ? follow(maze, isEnd, from, side) : undefined;
      if (cells === undefined) continue;
      const to = cells[cells.length - 1];
      if (isEnd[to] === 0) ends.push(to);
      isEnd[to] = 1;
      if (to !== from) corridors.push({ from, to, steps: cells.length - 1, cells });
    }
  }
  return corridors;
}

/** The cells as far as a known end, a choice or a dead end, unless a step on the way is forbidden. */
function follow(maze: Maze, isEnd: Uint8Array, from: Cell, firstSide: number): Cell[] | undefined {
  const { width, canStep } = maze;
  const cells = [from];
  let cell = from;
  let x = from % width;
  for (let side = firstSide; ; ) {
    const dx = ((side >> 1) & 1) - (side >> 3);
    const dy = ((side >> 2) & 1) - (side & 1);
    const next = cell + dy * width + dx;
    if (canStep !== undefined && !canStep(cell, next)) return undefined;
    cell = next;
    x += dx;
    cells.push(cell);
    const sideBehind = (side << 2) | (side >> 2);
    side = openSides(maze, cell, x) & ~sideBehind;
    const hasOneWayOn = side !== 0 && (side & (side - 1)) === 0;
    if (!hasOneWayOn || isEnd[cell] === 1) return cells;
  }
}

function openSides({ width, codes, isWall }: Maze, cell: Cell, x: number): number {
  const walls =
    (cell >= width ? isWall[codes[cell - width]] : 1) * UP +
    (x < width - 1 ? isWall[codes[cell + 1]] : 1) * RIGHT +
    (cell + width < codes.length ? isWall[codes[cell + width]] : 1) * DOWN +
    (x > 0 ? isWall[codes[cell - 1]] : 1) * LEFT;
  return walls ^ (UP | RIGHT | DOWN | LEFT);
}
