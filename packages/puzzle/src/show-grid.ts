import type { Picture, Point } from "./picture.ts";

/** A `Grid`, a text, or rows as strings or as arrays of characters or digits. */
type GridLike = string | readonly (string | readonly (string | number)[])[] | { rows(): string[] };

/** A cell as a `Grid` numbers it (`y * width + x`), as `[x, y]` or as `{ x, y }`. */
type CellLike = number | readonly number[] | { readonly x: number; readonly y: number };

/** The runner keeps its way to draw under this key. It is global because each puzzle bundles its own copy of this file. */
const VIEWER: unique symbol = Symbol.for("switchback.viewer");

const scope = globalThis as { [VIEWER]?: (picture: Picture) => void };

/** Draws a grid on standard error with some cells marked. In a benchmark, or without the runner, it does nothing. */
export function showGrid(grid: GridLike, marked: Iterable<CellLike> = [], title = ""): void {
  const view = scope[VIEWER];
  if (!view) return;
  const rows = rowsOf(grid);
  const width = rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);
  view({ title, rows, marks: Array.from(marked, (cell) => ({ at: pointOf(cell, width) })) });
}

function rowsOf(grid: GridLike): string[] {
  if (typeof grid === "string") return grid.split("\n");
  if ("rows" in grid) return grid.rows();
  return grid.map((row) => (typeof row === "string" ? row : row.join("")));
}

function pointOf(cell: CellLike, width: number): Point {
  if (typeof cell === "number") return [cell % width, Math.floor(cell / width)];
  return "x" in cell ? [cell.x, cell.y] : [cell[0], cell[1]];
}
