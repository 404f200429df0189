// Every form starts from a scene: a picture that has been checked, with its defaults filled in and its text made safe.

import type { Color, Diagonal, Mark, Picture, Point, Terrain, Wall } from "@switchback/puzzle";
import { printable } from "../text/markup.ts";
import { COLORS } from "./palette.ts";
import { type Route, routeOf } from "./route.ts";

export interface ScenePiece {
  label: string;
  color: Color;
  route: Route;
}

/** The cells, as `y * width + x`, that show one character on their floor. */
interface Glyph {
  text: string;
  cells: number[];
}

export interface Scene {
  title: string;
  width: number;
  height: number;
  /** 1 at `y * width + x` for a solid cell. */
  solid: Uint8Array;
  glyphs: Glyph[];
  /** Each runs along one side of a cell, from a corner to the corner right of it or below it. */
  walls: (readonly [from: Point, to: Point])[];
  diagonals: Diagonal[];
  goals: Mark[];
  marks: Mark[];
  pieces: ScenePiece[];
  motion: NonNullable<Picture["motion"]>;
  captions: string[];
  coordinates: NonNullable<Picture["coordinates"]>;
  steps: number;
}

type SceneMap = Pick<Scene, "width" | "height" | "solid" | "glyphs">;

/** Silver is left for pieces that ask for it, as it is hard to tell from a wall. */
const DEFAULT_COLORS = COLORS.filter((color) => color !== "silver");

export function sceneOf(picture: Picture): Scene {
  const { walls = [], diagonals = [], goals = [], marks = [], pieces = [] } = picture;
  const map = mapOf(picture);
  const check = (what: string, points: readonly Point[], color?: Color): void => {
    const fault = faultOf(map, points, color);
    if (fault !== undefined) throw new RangeError(printable(`the picture's ${what} ${fault}`));
  };
  for (const { at } of walls) check("wall", [at]);
  for (const { at, color } of goals) check("goal", [at], color);
  for (const { at, color } of marks) check("mark", [at], color);
  for (const { at, color } of diagonals) check("diagonal", [at], color);
  if (diagonals.some(({ slant }) => slant !== "/" && slant !== "\\")) {
    throw new RangeError("the picture's diagonal has a slant that is neither / nor \\");
  }
  for (const { label, path, bends = [], color } of pieces) {
    check(`piece ${label}`, path, color);
    for (const cells of bends) if (cells?.length > 0) check(`bend of piece ${label}`, cells);
  }
  const safeMark = ({ at, color, label }: Mark): Mark => ({ at, color, label: label && printable(label) });

  return {
    ...map,
    title: printable(picture.title),
    walls: walls.map(cornersOf).filter((corners) => !isBetweenSolids(map, corners)),
    diagonals: diagonals.map(({ at, slant, color }) => ({ at, slant, color })),
    goals: goals.map(safeMark),
    marks: marks.map(safeMark),
    pieces: pieces.map(({ label, color, path, bends }, index) => ({
      label: printable(label),
      color: color ?? DEFAULT_COLORS[index % DEFAULT_COLORS.length],
      route: routeOf(path, bends),
    })),
    motion: picture.motion ?? "trail",
    captions: (picture.captions ?? []).map(printable),
    coordinates: picture.coordinates ?? "x,y",
    steps: pieces.reduce((most, { path }) => Math.max(most, path.length - 1), 0),
  };
}

/** What most puzzles' maps mean: `#` is solid, `.` is floor, and any other character stands for itself. */
function defaultTerrain(rows: readonly string[]): Record<string, Terrain> {
  const characters = [...new Set(rows.join(""))].filter((character) => !". ".includes(character));
  return Object.fromEntries(characters.map((glyph) => [glyph, glyph === "#" ? { solid: true } : { glyph }]));
}

function mapOf({ rows, terrain = defaultTerrain(rows), marks = [] }: Picture): SceneMap {
  const width = rows.reduce((most, row) => Math.max(most, [...row].length), 0);
  if (width === 0) throw new RangeError("the picture has no cells");
  const solid = new Uint8Array(width * rows.length);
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
  return { width, height: rows.length, solid, glyphs };
}

function faultOf(map: SceneMap, points: readonly Point[], color?: Color): string | undefined {
  if (color !== undefined && !COLORS.includes(color)) return `is ${color}, which is none of ${COLORS.join(", ")}`;
  if (points.length === 0) return "has an empty path";
  const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
  const stray = points.find(([x, y]) => !isBelow(x, map.width) || !isBelow(y, map.height));
  return stray && `is at ${stray}, which is no cell of its ${map.width} by ${map.height} map`;
}

/** A wall between two solid cells would only draw a seam across them. */
function isBetweenSolids({ width, height, solid }: SceneMap, [[x, y], [endX]]: [Point, Point]): boolean {
  const isSolid = (x: number, y: number): boolean => x >= 0 && x < width && y < height && solid[y * width + x] === 1;
  return isSolid(x, y) && (endX === x ? isSolid(x - 1, y) : isSolid(x, y - 1));
}

function cornersOf({ at: [x, y], side }: Wall): [Point, Point] {
  const from: Point = [side === "right" ? x + 1 : x, side === "down" ? y + 1 : y];
  return [from, side === "up" || side === "down" ? [x + 1, from[1]] : [from[0], y + 1]];
}
