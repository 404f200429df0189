// Parsing keeps the text's own bytes: one native copy encodes them, a table vets them a word at a time, and the rows
// are slid together over the line ends. Only a text with a fault is read character by character.

import { Buffer } from "node:buffer";
import { type Alphabet, alphabetOf, isLatin1 } from "./alphabet.ts";
import { GridError, GridSizeError } from "./errors.ts";
import { Grid } from "./grid.ts";

interface Format {
  /** The characters that a cell may hold. The default is every printable Latin-1 character. */
  allowed?: string;
  /** The most rows, and the most columns. A larger grid is refused before anything is allocated. */
  maxSide?: number;
  /** The most cells, likewise. */
  maxCells?: number;
}

/** Reads rows of equal length. Line ends are LF or CRLF, and those after the last row are ignored. */
export function parseGrid(source: string, format: Format = {}): Grid {
  const text = withPlainLineEnds(source);
  if (text === "") throw new GridError("the grid is empty", 1, 1);
  const alphabet = alphabetOf(format.allowed);
  const width = endOfLine(text, 0);
  const height = countRows(text, width, alphabet);
  expectWithinLimits(width, height, format);

  const bytes = Buffer.from(text, "latin1");
  const codes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!isLatin1(text) || !alphabet.covers(codes)) rejectStray(text, alphabet);
  for (let y = 1; y < height; y++) codes.copyWithin(y * width, y * (width + 1), y * (width + 1) + width);
  return new Grid(width, height, codes.subarray(0, width * height));
}

function withPlainLineEnds(source: string): string {
  const text = source.includes("\r") ? source.replaceAll("\r\n", "\n") : source;
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

function endOfLine(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

function countRows(text: string, width: number, alphabet: Alphabet): number {
  if (width === 0) throw new GridError("the first row is empty", 1, 1);
  let rows = 1;
  for (let start = width + 1; start < text.length; start += width + 1) {
    const end = endOfLine(text, start);
    rows++;
    if (end - start === width) continue;
    // A stray character is the likelier cause of a wrong length, and the more useful one to name.
    rejectStray(text.slice(0, end), alphabet);
    throw raggedRow(rows, end - start, width, end === text.length);
  }
  return rows;
}

function raggedRow(line: number, length: number, width: number, isLast: boolean): GridError {
  const column = Math.min(length, width) + 1;
  if (length === 0) return new GridError("an empty line interrupts the grid", line, column);
  if (isLast && length < width) {
    return new GridError(`the last row is cut off after ${length} of ${width} cells`, line, column);
  }
  return new GridError(`this row is ${length} wide, but the first is ${width}`, line, column);
}

function expectWithinLimits(width: number, height: number, { maxSide, maxCells }: Format): void {
  if (maxSide !== undefined && Math.max(width, height) > maxSide) {
    throw new GridSizeError(`the grid is ${width} by ${height}, past the limit of ${maxSide} cells a side`);
  }
  if (maxCells !== undefined && width * height > maxCells) {
    throw new GridSizeError(`the grid is ${width} by ${height}, past the limit of ${maxCells} cells`);
  }
}

function rejectStray(text: string, alphabet: Alphabet): void {
  const index = text.search(alphabet.stray);
  if (index < 0) return;
  const lines = text.slice(0, index).split("\n");
  const cause = `unexpected ${nameOf(text.codePointAt(index) ?? 0)}: a cell is ${alphabet.description}`;
  throw new GridError(cause, lines.length, lines[lines.length - 1].length + 1);
}

/** Invisible characters go by number, so that they can be found and never reach a terminal. */
function nameOf(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  if (character === " ") return "space";
  if (/[\p{C}\p{Z}]/u.test(character)) return `character U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
  return `"${character}"`;
}
