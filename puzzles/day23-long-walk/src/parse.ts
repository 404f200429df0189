// `parseGrid` can say what is wrong with any text, but takes as long as the rest of the default variant's work. So a
// well-formed map is recognised first, four tiles at a time, and only other texts are handed to `parseGrid`.

import { Buffer } from "node:buffer";
import { type Cell, Grid, parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { MAX_CELLS } from "./limits.ts";
import { FOREST, OPEN_TILES, type Trails } from "./trails.ts";

const FOREST_CODE = FOREST.charCodeAt(0);
const LINE_END_CODE = 10;
const IS_TILE = new Uint8Array(256);
for (const tile of FOREST + OPEN_TILES) IS_TILE[tile.charCodeAt(0)] = 1;

export function parseTrails(text: string): Trails {
  const grid = fenced(text);
  if (grid === undefined) {
    return parseTrails(parseGrid(text, { allowed: FOREST + OPEN_TILES, maxCells: MAX_CELLS }).toString());
  }
  const lastLine = grid.height - 2;
  const start = onlyOpening(grid, 1, "top");
  if (lastLine === 1) throw new ParseError("the map has only one row: is it cut off?", { line: 1 });
  return { grid, start, end: onlyOpening(grid, lastLine, "bottom") };
}

/** The text is copied in one piece, and its line ends become the right-hand fence. `undefined` if it is no clean map. */
function fenced(text: string): Grid | undefined {
  const firstLineEnd = text.indexOf("\n");
  const width = firstLineEnd < 0 ? text.length : firstLineEnd;
  const stride = width + 1;
  const height = (text.length + 1) / stride;
  if (width === 0 || !Number.isInteger(height) || width * height > MAX_CELLS) return undefined;

  const size = stride * (height + 2);
  const bytes = Buffer.allocUnsafeSlow((size + 3) & ~3).fill(FOREST_CODE);
  // As UTF-8, in which any character past ASCII starts with a byte that is no tile.
  bytes.write(text, stride);
  for (let lineEnd = stride + width; lineEnd < stride + text.length; lineEnd += stride) {
    if (bytes[lineEnd] !== LINE_END_CODE) return undefined;
    bytes[lineEnd] = FOREST_CODE;
  }
  if (!holdsOnlyTiles(new Int32Array(bytes.buffer))) return undefined;
  return new Grid(stride, height + 2, new Uint8Array(bytes.buffer, 0, size));
}

function holdsOnlyTiles(words: Int32Array): boolean {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (isForestAndPath(word)) continue;
    const tiles =
      IS_TILE[word & 0xff] & IS_TILE[(word >> 8) & 0xff] & IS_TILE[(word >> 16) & 0xff] & IS_TILE[word >>> 24];
    if (tiles === 0) return false;
  }
  return true;
}

/** `#` is 0x23 and `.` is 0x2e, which is 11 more. Bit 3 of each byte says which it claims to be, and so what it must be. */
function isForestAndPath(word: number): boolean {
  const paths = (word >> 3) & 0x01010101;
  return word === 0x23232323 + 11 * paths;
}

/** The fence is row 0, so a row's number is also its line's. */
function onlyOpening(grid: Grid, line: number, side: "top" | "bottom"): Cell {
  const { codes, width } = grid;
  const hint = side === "bottom" ? ": is the map cut off?" : "";
  let opening: Cell | undefined;
  for (let cell = line * width; cell < (line + 1) * width; cell++) {
    if (codes[cell] === FOREST_CODE) continue;
    if (opening !== undefined) {
      throw new ParseError(`the ${side} row has more than one opening${hint}`, { line, column: grid.x(cell) + 1 });
    }
    opening = cell;
  }
  if (opening === undefined) throw new ParseError(`the ${side} row has no opening${hint}`, { line });
  return opening;
}
