// One column of border serves as the right of each row and the left of the next. A 3 by 2 grid is stored as
//
//   # # # #
//   # a b c
//   # d e f
//   # # # #
//   #

import { codeOf } from "./alphabet.ts";
import { Grid } from "./grid.ts";
import { type Point, pointError } from "./points.ts";

/**
 * A grid inside a border, for inner loops: a step is an addition, and needs no test for the edge. Its cells are
 * numbered differently from a `Grid`'s, but its points are the same.
 */
export class PaddedGrid {
  /** Without the border. */
  readonly width: number;
  readonly height: number;
  /** What a step down adds to a cell. */
  readonly stride: number;
  /** The number of cells with the border, and so the length of an array that cells index. */
  readonly size: number;
  readonly codes: Uint8Array;
  /** What a step adds to a cell, in the order of `DIRECTIONS`. */
  readonly offsets: readonly number[];

  constructor(width: number, height: number, codes: Uint8Array) {
    this.width = width;
    this.height = height;
    this.stride = width + 1;
    this.size = codes.length;
    this.codes = codes;
    this.offsets = [-this.stride, 1, this.stride, -1];
  }

  cell(x: number, y: number): number {
    if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < this.width && y >= 0 && y < this.height)) {
      throw pointError(x, y, this);
    }
    return (y + 1) * this.stride + x + 1;
  }

  x(cell: number): number {
    return (cell % this.stride) - 1;
  }

  y(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  point(cell: number): Point {
    return [this.x(cell), this.y(cell)];
  }

  /** A copy without the border. */
  unpadded(): Grid {
    const { width, height, stride } = this;
    const grid = new Grid(width, height);
    for (let y = 0, start = stride + 1; y < height; y++, start += stride) {
      grid.codes.set(this.codes.subarray(start, start + width), y * width);
    }
    return grid;
  }
}

/** A copy of the grid inside a border of one character. */
export function padGrid({ width, height, codes }: Grid, border: string): PaddedGrid {
  const stride = width + 1;
  const padded = new Uint8Array((height + 2) * stride + 1).fill(codeOf(border));
  for (let y = 0; y < height; y++) padded.set(codes.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);
  return new PaddedGrid(width, height, padded);
}
