import { findRunner } from "./channel.ts";
import { MAX_SPARSE_CELLS } from "./limits.ts";
import type { Picture, Point } from "./picture.ts";

/** A `Grid`, a text, or rows. A row is a string, or a list with a value for each cell. */
type GridLike = string | Iterable<Iterable<unknown>> | { rows(): string[] };

/** A `SparseGrid`, which this package does not import. */
type SparseLike = Iterable<readonly [Point, unknown]> & { bounds(): unknown };

/** A cell as a `Grid` numbers it (`y * width + x`), as `[x, y]` or as `{ x, y }`. */
type CellLike = number | readonly number[] | { readonly x: number; readonly y: number };

/** `strays` are the marks that name no cell of the map. */
type Drawn = Omit<Picture, "title"> & { strays: CellLike[] };

/**
 * Draws a grid on standard error with some cells marked, or with `--out x.html` adds a frame to a replay.
 * In a benchmark, or without the runner, it does nothing. What it cannot draw is named in the picture's title, since a
 * call that is made only for looking must not end a solve.
 */
export function showGrid(grid: GridLike | SparseLike, marked: Iterable<CellLike> = [], title = ""): void {
  findRunner()?.showGrid?.(pictureOf(grid, marked, title));
}

function pictureOf(grid: GridLike | SparseLike, marked: Iterable<CellLike>, title: string): Picture {
  const headings: string[] = [];
  const titled = (map: Omit<Picture, "title">): Picture => ({ ...map, title: headings.filter(Boolean).join(" · ") });
  try {
    headings.push(String(title));
    const cells = [...(marked ?? [])];
    const { strays, ...map } = isSparse(grid) ? sparseMap(grid, cells) : denseMap(grid, cells);
    const others = strays.length > 1 ? ` and ${strays.length - 1} more` : "";
    if (strays.length > 0) headings.push(`Marked, but not on the map: ${nameOf(strays[0])}${others}`);
    return titled(map);
  } catch (error) {
    headings.push(`showGrid cannot draw this: ${error instanceof Error ? error.message : "reading it failed"}`);
    return titled({ rows: [] });
  }
}

const isSparse = (grid: GridLike | SparseLike): grid is SparseLike => "bounds" in Object(grid);

function denseMap(grid: GridLike, marked: CellLike[]): Drawn {
  const rows = rowsOf(grid);
  // Only a row with a surrogate pair has fewer cells than its length.
  const width = rows.reduce((most, row) => Math.max(most, (/[\ud800-\udbff]/.test(row) ? [...row] : row).length), 0);
  const isOnMap = ([x, y]: Point): boolean => x >= 0 && y >= 0 && x < width && y < rows.length;
  const { points, strays } = placeMarks(marked, width, isOnMap);
  return { rows: width === 0 ? [] : rows, marks: points.map((at) => ({ at })), strays };
}

function rowsOf(grid: GridLike): string[] {
  if (typeof grid === "string") return grid.split(/\r?\n/);
  const rows = typeof grid === "object" && grid !== null && "rows" in grid ? grid.rows() : grid;
  return listOf(rows, "the grid").map((row) =>
    typeof row === "string" ? row : listOf(row, "a row").map(characterOf).join(""),
  );
}

function listOf<Item>(items: Iterable<Item>, what: string): Item[] {
  if (!(Symbol.iterator in Object(items))) throw new TypeError(`${what} is neither a text nor a list`);
  return [...items];
}

/** The smallest rectangle around the values and the marks. */
function sparseMap(grid: SparseLike, marked: CellLike[]): Drawn {
  const entries = [...grid];
  // With no width, a number names no cell.
  const { points: marks, strays } = placeMarks(marked, Number.NaN, () => true);
  const points = entries.map(([point]) => point).concat(marks);
  if (points.length === 0) return { rows: [], strays };
  const [left, top] = [0, 1].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), Infinity));
  const width = points.reduce((most, [x]) => Math.max(most, x - left + 1), 0);
  const height = points.reduce((most, [, y]) => Math.max(most, y - top + 1), 0);
  if (width * height > MAX_SPARSE_CELLS) {
    throw new RangeError(`${width} by ${height} cells are past the limit of ${MAX_SPARSE_CELLS}`);
  }
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const [[x, y], value] of entries) cells[y - top][x - left] = characterOf(value);
  const rows = cells.map((row) => row.join(""));
  return { rows, origin: [left, top], marks: marks.map(([x, y]) => ({ at: [x - left, y - top] })), strays };
}

/** Every value takes one column, so that the cells after it stay in theirs. */
function characterOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "#" : ".";
  const [first = ".", second] = String(value ?? "");
  return second === undefined || typeof value === "string" ? first : "*";
}

function placeMarks(
  marked: CellLike[],
  width: number,
  isOnMap: (point: Point) => boolean,
): { points: Point[]; strays: CellLike[] } {
  const points: Point[] = [];
  const strays: CellLike[] = [];
  for (const cell of marked) {
    const point = pointOf(cell, width);
    if (point.every(Number.isSafeInteger) && isOnMap(point)) points.push(point);
    else strays.push(cell);
  }
  return { points, strays };
}

function pointOf(cell: CellLike, width: number): Point {
  if (typeof cell === "number") return [cell % width, Math.floor(cell / width)];
  if (typeof cell !== "object" || cell === null) return [Number.NaN, Number.NaN];
  return "x" in cell ? [cell.x, cell.y] : [cell[0], cell[1]];
}

const nameOf = (cell: CellLike): string => String(cell && typeof cell === "object" ? pointOf(cell, 0) : cell);
