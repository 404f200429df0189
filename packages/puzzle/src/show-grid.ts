import { findRunner } from "./channel.ts";
import { LimitError } from "./errors.ts";
import { MAX_SPARSE_CELLS } from "./limits.ts";
import type { Picture, Point } from "./picture.ts";

/** A `Grid`, a text, or rows as strings or as arrays of characters or digits. */
type GridLike = string | readonly (string | readonly (string | number)[])[] | { rows(): string[] };

/** A `SparseGrid`, which this package does not import. */
type SparseLike = Iterable<readonly [Point, unknown]> & { bounds(): unknown };

/** A cell as a `Grid` numbers it (`y * width + x`), as `[x, y]` or as `{ x, y }`. */
type CellLike = number | readonly number[] | { readonly x: number; readonly y: number };

/**
 * Draws a grid on standard error with some cells marked, or with `--out x.html` adds a frame to a replay.
 * In a benchmark, or without the runner, it does nothing.
 */
export function showGrid(grid: GridLike | SparseLike, marked: Iterable<CellLike> = [], title = ""): void {
  const view = findRunner()?.showGrid;
  if (!view) return;
  const map = typeof grid === "object" && "bounds" in grid ? sparseMap(grid, marked) : denseMap(grid, marked);
  view({ ...map, title: String(title) });
}

function denseMap(grid: GridLike, marked: Iterable<CellLike>): Omit<Picture, "title"> {
  const rows = rowsOf(grid);
  // Only a row with a surrogate pair has fewer cells than its length.
  const width = rows.reduce((most, row) => Math.max(most, (/[\ud800-\udbff]/.test(row) ? [...row] : row).length), 0);
  return { rows, marks: Array.from(marked, (cell) => ({ at: pointOf(cell, width) })) };
}

function rowsOf(grid: GridLike): string[] {
  if (typeof grid === "string") return grid.split(/\r?\n/);
  if ("rows" in grid) return grid.rows();
  return grid.map((row) => (typeof row === "string" ? row : row.join("")));
}

/** The smallest rectangle around the values and the marks. */
function sparseMap(grid: SparseLike, marked: Iterable<CellLike>): Omit<Picture, "title"> {
  const entries = [...grid];
  const marks = Array.from(marked, (cell) => pointOf(cell));
  const points = entries.map(([point]) => point).concat(marks);
  if (points.length === 0) return { rows: [] };
  const [left, top] = [0, 1].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), Infinity));
  const width = points.reduce((most, [x]) => Math.max(most, x - left + 1), 0);
  const height = points.reduce((most, [, y]) => Math.max(most, y - top + 1), 0);
  if (width * height > MAX_SPARSE_CELLS) {
    throw new LimitError("size", `showGrid cannot draw ${width} by ${height} cells: the limit is ${MAX_SPARSE_CELLS}`);
  }
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const [[x, y], value] of entries) rows[y - top][x - left] = characterOf(value);
  return { rows: rowsOf(rows), origin: [left, top], marks: marks.map(([x, y]) => ({ at: [x - left, y - top] })) };
}

function characterOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "#" : ".";
  const [first = ".", second] = String(value ?? "");
  return second === undefined || typeof value === "string" ? first : "*";
}

function pointOf(cell: CellLike, width?: number): Point {
  if (typeof cell !== "number") return "x" in cell ? [cell.x, cell.y] : [cell[0], cell[1]];
  if (width === undefined) throw new TypeError(`showGrid marks a SparseGrid with a list of [x, y], not of ${cell}`);
  return [cell % width, Math.floor(cell / width)];
}
