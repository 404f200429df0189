// The map's text as bytes, for the two loops that must be fast: checking and walking. The text is copied in one piece,
// so its line ends stay between the rows. They and a row above and below become a border of forest, and no step from an
// open tile can then leave the map.
//
// The grid package's `PaddedGrid` has this layout too, but in fresh memory, with which a solve takes over half as long again.

import type { Cell, Point } from "@switchback/grid";
import { MAX_CELLS } from "../limits.ts";
import { FOREST } from "../trails.ts";

export const FOREST_CODE = FOREST.charCodeAt(0);

/** An index into `TILES`. */
export type PaddedCell = number;

// Every map borrows the same memory, of which only the pages that are touched cost anything. Fresh memory would take
// longer to touch than a map takes to check, and an array that never moves lets the compiler drop most of its checks.
const MEMORY = new ArrayBuffer(2 * MAX_CELLS + 8);
const TEXT = Buffer.from(MEMORY);
export const TILES = new Uint8Array(MEMORY);
export const TILE_WORDS = new Int32Array(MEMORY);

/** Puts a map of two rows or more in `TILES`, in place of the last, and returns how many of `TILE_WORDS` it fills. */
export function loadTiles(text: string, width: number): number {
  const stride = width + 1;
  const wordCount = Math.ceil((text.length + 2 * stride) / 4);
  TILES.fill(FOREST_CODE, 0, 4 * wordCount);
  // As UTF-8, in which any character past ASCII starts with a byte that is no tile.
  TEXT.write(text, stride, text.length + 3);
  for (let lineEnd = stride + width; lineEnd < stride + text.length; lineEnd += stride) TILES[lineEnd] = FOREST_CODE;
  return wordCount;
}

export function paddedCellOf(cell: Cell, width: number): PaddedCell {
  return cell + Math.floor(cell / width) + width + 1;
}

export function pointAt(cell: PaddedCell, width: number): Point {
  return [cell % (width + 1), Math.floor(cell / (width + 1)) - 1];
}
