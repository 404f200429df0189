// A picture's rows as solid cells and glyphs.

import type { Picture, Point } from "@switchback/puzzle";
import { printable } from "../text/markup.ts";

export interface Size {
  width: number;
  height: number;
}

/** The cells, as `y * width + x`, that show one character on their floor. */
interface Glyph {
  text: string;
  cells: number[];
}

export interface SceneMap extends Size {
  /** 1 at `y * width + x` for a solid cell. */
  solid: Uint8Array;
  glyphs: Glyph[];
}

/** A row with no surrogate pair has a cell at each index already. */
export const charactersOf = (row: string): ArrayLike<string> => (/[\ud800-\udbff]/.test(row) ? [...row] : row);

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows.reduce((most, row) => Math.max(most, charactersOf(row).length), 0), height: rows.length };
}

export function mapOf({ rows, terrain = defaultTerrain(rows), marks = [] }: Omit<Picture, "title">): SceneMap {
  const { width, height } = sizeOf(rows);
  const solid = new Uint8Array(width * height);
  // A mark's label takes the place of the cell's glyph.
  const labelled = new Set(marks.filter(({ label }) => label).map(({ at: [x, y] }) => y * width + x));
  const kinds = new Map(
    Object.entries(terrain).map(([character, look]) => [character, { ...look, cells: [] as number[] }]),
  );
  for (const [y, row] of rows.entries()) {
    let cell = y * width;
    for (const character of row) {
      const kind = kinds.get(character);
      if (kind?.solid) solid[cell] = 1;
      else if (kind?.glyph && !labelled.has(cell)) kind.cells.push(cell);
      cell++;
    }
  }
  const glyphs = [...kinds.values()].flatMap(({ glyph, cells }) =>
    glyph && cells.length > 0 ? [{ text: printable(glyph), cells }] : [],
  );
  return { width, height, solid, glyphs };
}

/** What most puzzles' maps mean: `#` is solid, `.` is floor, and any other character stands for itself. */
function defaultTerrain(rows: readonly string[]): NonNullable<Picture["terrain"]> {
  const characters = [...new Set(rows.join(""))].filter((character) => !". ".includes(character));
  return Object.fromEntries(characters.map((glyph) => [glyph, glyph === "#" ? { solid: true } : { glyph }]));
}

export const pointOf = ({ width }: Size, cell: number): Point => [cell % width, Math.floor(cell / width)];

export function isOnMap({ width, height }: Size, [x, y]: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

export function checkPoints(map: Size, what: string, points: readonly Point[]): void {
  const stray = points.find((point) => !isOnMap(map, point));
  if (stray) refuse(`${what} is at ${stray}, which is no cell of its ${map.width} by ${map.height} map`);
}

export function refuse(fault: string): never {
  throw new RangeError(printable(`the picture's ${fault}`));
}
