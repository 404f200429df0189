// `parseGrid` can say what is wrong with any text, but it builds a grid that the default variant does not use. So a
// well-formed map is recognised first, four tiles at a time, and only other texts are handed to `parseGrid`.

import { parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { MAX_CELLS } from "../limits.ts";
import { FOREST, OPEN_TILES, type Slopes, Trails } from "../trails.ts";
import { loadTiles, TILE_WORDS } from "./tiles.ts";

const ALPHABET = FOREST + OPEN_TILES;
const LINE_END_CODE = 10;
const IS_TILE = new Uint8Array(256);
for (const tile of ALPHABET) IS_TILE[tile.charCodeAt(0)] = 1;

export function parseTrails(source: string, slopes: Slopes): Trails {
  const text = isWellFormed(source) ? source : parseGrid(source, { allowed: ALPHABET, maxCells: MAX_CELLS }).toString();
  const width = text.indexOf("\n");
  if (width < 0) throw new ParseError("the map has only one row: is it cut off?", { line: 1 });
  const height = (text.length + 1) / (width + 1);
  const start = onlyOpening(text.slice(0, width), "top", 1);
  const end = (height - 1) * width + onlyOpening(text.slice(-width), "bottom", height);
  return new Trails(text, width, start, end, slopes);
}

function isWellFormed(text: string): boolean {
  const width = text.indexOf("\n");
  const height = (text.length + 1) / (width + 1);
  if (width < 1 || !Number.isInteger(height) || width * height > MAX_CELLS) return false;
  for (let lineEnd = width; lineEnd < text.length; lineEnd += width + 1)
    if (text.charCodeAt(lineEnd) !== LINE_END_CODE) return false;
  return holdsOnlyTiles(loadTiles(text, width));
}

function holdsOnlyTiles(wordCount: number): boolean {
  for (let index = 0; index < wordCount; index++) {
    const word = TILE_WORDS[index];
    // `#` is 0x23, and `.` is 11 more. Bit 3 of a byte says which of the two it would be, and so what it must equal.
    const paths = (word >> 3) & 0x01010101;
    if (word !== ((0x23232323 + Math.imul(11, paths)) | 0) && !isFourTiles(word)) return false;
  }
  return true;
}

function isFourTiles(word: number): boolean {
  return (
    (IS_TILE[word & 0xff] & IS_TILE[(word >> 8) & 0xff] & IS_TILE[(word >> 16) & 0xff] & IS_TILE[word >>> 24]) === 1
  );
}

function onlyOpening(row: string, side: "top" | "bottom", line: number): number {
  const hint = side === "bottom" ? ": is the map cut off?" : "";
  const x = row.search(/[^#]/);
  if (x < 0) throw new ParseError(`the ${side} row has no opening${hint}`, { line });
  const gap = row.slice(x + 1).search(/[^#]/);
  if (gap >= 0) throw new ParseError(`the ${side} row has more than one opening${hint}`, { line, column: x + gap + 2 });
  return x;
}
