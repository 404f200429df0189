import type { SceneMap } from "../scene/map.ts";

/** A block is compared with those up to this far away, which make a square of 25. */
const REACH = 2;
/** A straight line through the square fills 5 of its blocks. */
const MOST_FILLED_BLOCKS = 8;
const EMPTY = -1;

/**
 * The solid cells that would fade away on a map that is drawn small, and have room to be drawn larger. The map is cut
 * into square blocks `side` cells wide, and a block gives one of its solid cells if few blocks near it have any.
 */
export function loneCells({ width, height, solid }: SceneMap, side: number): number[] {
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const blocks = new Int32Array(columns * rows).fill(EMPTY);
  for (let y = 0; y < height; y++) {
    const start = Math.floor(y / side) * columns;
    for (let x = 0; x < width; x++) if (solid[y * width + x]) blocks[start + Math.floor(x / side)] = y * width + x;
  }

  function filledAround(block: number): number {
    const [column, row] = [block % columns, Math.floor(block / columns)];
    let filled = 0;
    for (let y = Math.max(row - REACH, 0); y <= Math.min(row + REACH, rows - 1); y++) {
      for (let x = Math.max(column - REACH, 0); x <= Math.min(column + REACH, columns - 1); x++) {
        if (blocks[y * columns + x] !== EMPTY) filled++;
      }
    }
    return filled;
  }

  return [...blocks.filter((cell, block) => cell !== EMPTY && filledAround(block) <= MOST_FILLED_BLOCKS)];
}
