// Every form starts from a scene: a picture that has been checked, with its defaults filled in and its text made safe.

import type { Change, Color, Diagonal, Mark, Picture, Point, Wall } from "@switchback/puzzle";
import { printable } from "../text/markup.ts";
import { checkPoints, mapOf, refuse, type SceneMap } from "./map.ts";
import { COLORS } from "./palette.ts";
import { type ChangingMap, Timeline } from "./timeline.ts";
import { type Track, trackOf } from "./track.ts";

export interface ScenePiece {
  label: string;
  color: Color;
  track: Track;
}

export interface Scene extends SceneMap {
  title: string;
  /** Each runs along one side of a cell, from a corner to the corner right of it or below it. */
  walls: (readonly [from: Point, to: Point])[];
  diagonals: Diagonal[];
  goals: Mark[];
  marks: Mark[];
  pieces: ScenePiece[];
  motion: NonNullable<Picture["motion"]>;
  captions: string[];
  coordinates: NonNullable<Picture["coordinates"]>;
  origin: Point;
  steps: number;
  /** If the map changes. The scene's own cells and marks are then those of the last step. */
  changing?: ChangingMap;
}

/** Silver is left for pieces that ask for it, as it is hard to tell from a wall. */
const DEFAULT_COLORS = COLORS.filter((color) => color !== "silver");

export function sceneOf(picture: Picture): Scene {
  const { rows, terrain, walls = [], diagonals = [], goals = [], marks = [], pieces = [], changes = [] } = picture;
  const map = mapOf(picture);
  if (map.width === 0) throw new RangeError("the picture has no cells");
  const check = (what: string, points: readonly Point[], color?: Color): void => {
    if (color !== undefined && !COLORS.includes(color))
      refuse(`${what} is ${color}, which is none of ${COLORS.join(", ")}`);
    if (points.length === 0) refuse(`${what} has an empty path`);
    checkPoints(map, what, points);
  };
  for (const { at } of walls) check("wall", [at]);
  for (const { at, color } of goals) check("goal", [at], color);
  for (const { at, color } of marks) check("mark", [at], color);
  for (const { at, color } of diagonals) check("diagonal", [at], color);
  if (diagonals.some(({ slant }) => slant !== "/" && slant !== "\\"))
    refuse("diagonal has a slant that is neither / nor \\");
  for (const { label, path, bends = [], color } of pieces) {
    check(`piece ${label}`, path, color);
    for (const cells of bends) if (cells?.length > 0) check(`bend of piece ${label}`, cells);
  }
  for (const [step, change] of changes.entries()) checkChange(map, change, step);
  const safeMark = ({ at, color, label }: Mark): Mark => ({ at, color, label: label && printable(label) });

  const scene: Scene = {
    ...map,
    title: printable(picture.title),
    walls: walls.map(cornersOf).filter((corners) => !isBetweenSolids(map, corners)),
    diagonals: diagonals.map(({ at, slant, color }) => ({ at, slant, color })),
    goals: goals.map(safeMark),
    marks: marks.map(safeMark),
    pieces: pieces.map(({ label, color, path, bends }, index) => ({
      label: printable(label),
      color: color ?? DEFAULT_COLORS[index % DEFAULT_COLORS.length],
      track: trackOf(path, bends),
    })),
    motion: picture.motion ?? "trail",
    captions: (picture.captions ?? []).map(printable),
    coordinates: picture.coordinates ?? "x,y",
    origin: picture.origin ?? [0, 0],
    steps: pieces.reduce((most, { path }) => Math.max(most, path.length - 1), Math.max(changes.length - 1, 0)),
  };
  if (changes.length === 0) return scene;
  const changing = { rows, terrain, marks: scene.marks, changes };
  // Frames side by side would each show the last step's map.
  const motion = scene.motion === "steps" ? "trail" : scene.motion;
  return { ...scene, ...new Timeline(changing).at(scene.steps), motion, changing };
}

function checkChange(map: SceneMap, { cells = {}, marked = [], unmarked = [] }: Change, step: number): void {
  const what = `change at step ${step}`;
  for (const text of Object.keys(cells))
    if ([...text].length !== 1) refuse(`${what} writes "${text}", which is not one character`);
  for (const list of [...Object.values(cells), marked, unmarked]) {
    const strays = list.filter((cell) => !Number.isInteger(cell) || cell < 0 || cell >= map.solid.length);
    if (strays.length > 0)
      refuse(`${what} has ${strays[0]}, which is no cell of its ${map.width} by ${map.height} map`);
  }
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
