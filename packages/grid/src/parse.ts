// Parsing keeps the text's own bytes: a regular expression checks them, one native copy encodes them, and the rows are
// moved together over the line ends.

import { codeOf, strayPattern } from "./alphabet.ts";
import { GridError, GridSizeError, nameOf, shown } from "./errors.ts";
import { Grid } from "./grid.ts";
import { type PaddedGrid, padGrid } from "./padded-grid.ts";

interface Format {
  /** The characters that a cell may hold. The default is every printable Latin-1 character. */
  allowed?: string;
  /** The most rows, and the most columns. A larger grid is refused before anything is allocated. */
  maxSide?: number;
  /** The most cells, likewise. */
  maxCells?: number;
  /** Fills short rows on the right, to the length of the longest. A cell may hold it, whatever `allowed` says. */
  pad?: string;
}

/** Rows of equal length with one LF between them. Their characters are not yet checked. */
interface Rectangle {
  text: string;
  width: number;
  height: number;
}

const LF = 10;
const CR = 13;

/** Reads rows of equal length, or pads them. Line ends are LF or CRLF, and those after the last row are ignored. */
export function parseGrid(source: string, format: Format = {}): Grid {
  for (const name of ["maxSide", "maxCells"] as const) {
    const limit = format[name] ?? Infinity;
    if (!(limit >= 0)) throw new RangeError(`${name} must be a number from 0, not ${shown(limit)}`);
  }
  if (format.pad !== undefined) return parseRagged(source, format.pad, format);
  const rectangle = measure(source, format);
  rejectStray(rectangle, format);
  const { text, width, height } = rectangle;
  const bytes = Buffer.from(text, "latin1");
  const codes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let y = 1; y < height; y++) codes.copyWithin(y * width, y * (width + 1), y * (width + 1) + width);
  return new Grid(width, height, codes.subarray(0, width * height));
}

export function parsePaddedGrid(source: string, border: string, format: Format = {}): PaddedGrid {
  return padGrid(parseGrid(source, format), border);
}

/** The limits apply to the filled rectangle, which can be far larger than the text, so it is measured first. */
function parseRagged(source: string, pad: string, format: Format): Grid {
  codeOf(pad);
  const text = withoutFinalLineEnds(source);
  if (text === "") throw new GridError("the grid is empty", 1, 1);
  let width = 0;
  let height = 0;
  for (let start = 0; start < text.length; height++) {
    const end = endOfLine(text, start);
    width = Math.max(width, lengthOfRow(text, start, end));
    start = end + 1;
  }
  const { maxSide = Infinity, maxCells = Infinity } = format;
  if (Math.max(width, height) > maxSide || width * height > maxCells) throw tooLarge(width, height, format);

  // A row must read the same whether or not an editor or the runner has dropped its trailing spaces.
  const allowed = format.allowed === undefined || format.allowed.includes(pad) ? format.allowed : format.allowed + pad;
  const stray = strayPattern(allowed);
  const grid = new Grid(width, height, pad);
  for (const [y, row] of withPlainLineEnds(text).split("\n").entries()) {
    const x = row.search(stray);
    if (x >= 0) throw strayCharacter(row.codePointAt(x) ?? 0, allowed, y + 1, x + 1);
    grid.codes.set(Buffer.from(row, "latin1"), y * width);
  }
  return grid;
}

/** Stops at the first row that is ragged or past a limit, so that a huge text is refused without being copied. */
function measure(source: string, format: Format): Rectangle {
  const text = withoutFinalLineEnds(source);
  if (text === "") throw new GridError("the grid is empty", 1, 1);
  const width = lengthOfRow(text, 0, endOfLine(text, 0));
  if (width === 0) throw new GridError("the first row is empty", 1, 1);

  const { maxSide = Infinity, maxCells = Infinity } = format;
  const maxHeight = width > maxSide ? 0 : Math.min(maxSide, maxCells / width);
  let height = 0;
  for (let start = 0; start < text.length; ) {
    const end = endOfLine(text, start);
    const length = lengthOfRow(text, start, end);
    height++;
    if (length !== width) {
      // A stray character is the likelier cause of a wrong length, and the more useful one to name.
      const read = withPlainLineEnds(text.slice(0, start + length));
      rejectStray({ text: read, width, height }, format);
      throw raggedRow(height, length, width, end === text.length);
    }
    if (height > maxHeight) {
      const rowsLeft = Math.ceil((text.length - end) / (end + 1 - start));
      throw tooLarge(width, height + rowsLeft, format);
    }
    start = end + 1;
  }
  return { text: withPlainLineEnds(text), width, height };
}

function withoutFinalLineEnds(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === LF) end -= end > 1 && text.charCodeAt(end - 2) === CR ? 2 : 1;
  return text.slice(0, end);
}

function withPlainLineEnds(text: string): string {
  return text.includes("\r") ? text.replaceAll("\r\n", "\n") : text;
}

function endOfLine(text: string, start: number): number {
  const end = text.indexOf("\n", start);
  return end < 0 ? text.length : end;
}

function lengthOfRow(text: string, start: number, end: number): number {
  const endsInCrLf = end > start && end < text.length && text.charCodeAt(end - 1) === CR;
  return end - start - (endsInCrLf ? 1 : 0);
}

function raggedRow(line: number, length: number, width: number, isLast: boolean): GridError {
  const column = Math.min(length, width) + 1;
  const hint = "(the option `pad` of parseGrid fills short rows)";
  if (length === 0) return new GridError(`an empty line interrupts the grid ${hint}`, line, column);
  if (isLast && length < width) {
    return new GridError(`the last row is cut off after ${length} of ${width} cells ${hint}`, line, column);
  }
  return new GridError(`this row is ${length} wide, but the first is ${width} ${hint}`, line, column);
}

function tooLarge(width: number, height: number, { maxSide = Infinity, maxCells }: Format): GridSizeError {
  const limit = Math.max(width, height) > maxSide ? `${maxSide} cells a side` : `${maxCells} cells`;
  return new GridSizeError(`the grid is ${width} by ${height}, past the limit of ${limit}`);
}

/** The last row may have any length. */
function rejectStray({ text, width, height }: Rectangle, { allowed }: Format): void {
  const index = text.search(strayPattern(allowed));
  if (index < 0) return;
  const y = Math.min(Math.floor(index / (width + 1)), height - 1);
  throw strayCharacter(text.codePointAt(index) ?? 0, allowed, y + 1, index - y * (width + 1) + 1);
}

function strayCharacter(codePoint: number, allowed: string | undefined, line: number, column: number): GridError {
  const expected = allowed === undefined ? "a printable Latin-1 character" : `one of ${[...allowed].join(" ")}`;
  return new GridError(`unexpected ${nameOf(codePoint)}: a cell is ${expected}`, line, column);
}
