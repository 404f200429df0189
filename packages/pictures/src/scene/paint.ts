// How a map and its pieces look, for the still picture and the replay alike. Each brings a pen for its own medium.

import type { Color, Diagonal, Mark, Point } from "@switchback/puzzle";
import type { Polyline } from "./geometry.ts";
import { pointOf } from "./map.ts";
import type { Frame } from "./motion.ts";
import { DIAGONAL_COLOR, GOAL_COLOR, type Paint } from "./palette.ts";
import { labelSize, MIN_GLYPH_SCALE, MIN_GRID_SCALE, pieceRadius, wallWidth } from "./proportions.ts";
import type { Scene, ScenePiece } from "./scene.ts";
import { placeAt, trailOf } from "./track.ts";

export interface Look {
  fill?: Paint;
  stroke?: Paint;
  width?: number;
  /** Of the fill, or of the stroke where there is no fill. */
  opacity?: number;
}

/** A cell's coordinates name its middle. Sizes are in pixels, and a cell is `scale` of them wide. */
export interface Pen {
  readonly scale: number;
  solid(scene: Scene): void;
  marks(marks: readonly Mark[]): void;
  lines(lines: readonly Polyline[], look: Look): void;
  /** Its corners have the radius `rounding`, which is all of `radius` for a circle. */
  square(center: Point, radius: number, rounding: number, look: Look): void;
  /** In ink, unless it stands `on` a colour. */
  text(text: string, center: Point, size: number, on?: Color): void;
}

/** A diagonal stops this far from its cell's middle, short of the corners. */
const DIAGONAL_REACH = 0.36;

/** What trails may cover. */
export function paintGround(pen: Pen, scene: Scene): void {
  const { width, height, walls } = scene;
  const corner = ([x, y]: Point): Point => [x - 0.5, y - 0.5];
  const row = (y: number): Polyline => [0, width].map((x) => corner([x, y]));
  const column = (x: number): Polyline => [0, height].map((y) => corner([x, y]));
  const border = [...row(0), ...column(width), ...column(0).toReversed()];
  pen.lines([border], { fill: "floor" });
  if (pen.scale >= MIN_GRID_SCALE) {
    const rows = Array.from({ length: height + 1 }, (_, y) => row(y));
    pen.lines([...rows, ...Array.from({ length: width + 1 }, (_, x) => column(x))], { stroke: "grid", width: 1 });
  }
  pen.solid(scene);
  pen.marks(scene.marks);
  // A board with thin walls has one all round it too.
  const lines = [border, ...walls.map((wall) => wall.map(corner))];
  if (walls.length > 0) pen.lines(lines, { stroke: "ink", width: wallWidth(pen.scale) });
}

/** What stands on the ground. */
export function paintSigns(pen: Pen, scene: Scene): void {
  for (const diagonal of scene.diagonals) paintDiagonal(pen, diagonal);
  for (const { text, cells } of pen.scale >= MIN_GLYPH_SCALE ? scene.glyphs : []) {
    for (const cell of cells) pen.text(text, pointOf(scene, cell), Math.max(pen.scale * 0.7, 7));
  }
  for (const { at, label } of scene.marks) paintLabel(pen, label, at, pen.scale * 0.42);
  // A piece fits within a goal.
  const radius = 1.14 * pieceRadius(pen.scale, scene.pieces.length);
  const width = Math.max(0.5, radius / 8);
  for (const { at, color = GOAL_COLOR, label } of scene.goals) {
    pen.square(at, radius, radius / 4, { fill: color, opacity: 0.2, stroke: color, width });
    paintLabel(pen, label, at, radius * 0.85);
  }
}

export function paintPieces(pen: Pen, { pieces }: Scene, time: number): void {
  const radius = pieceRadius(pen.scale, pieces.length);
  for (const { track, color, label } of pieces) {
    const center = placeAt(track, time);
    pen.square(center, radius, radius, { fill: color });
    paintLabel(pen, label, center, radius, color);
  }
}

export function paintTrail(pen: Pen, { track, color }: ScenePiece, { from, to }: Frame, look: Look): void {
  const corners = trailOf(track, from, to);
  if (corners.length > 1) pen.lines([corners], { stroke: color, ...look });
}

/** A coloured one has its colour's initial beside it. */
function paintDiagonal(pen: Pen, { at: [x, y], slant, color }: Diagonal): void {
  const lean = slant === "/" ? -1 : 1;
  const ends = [-DIAGONAL_REACH, DIAGONAL_REACH].map((reach): Point => [x + reach, y + lean * reach]);
  pen.lines([ends], { stroke: color ?? DIAGONAL_COLOR, width: 1.4 * wallWidth(pen.scale) });
  paintLabel(pen, color?.[0], [x + lean / 4, y - 1 / 4], pen.scale * 0.26);
}

function paintLabel(pen: Pen, label: string | undefined, center: Point, radius: number, on?: Color): void {
  const size = label && labelSize(label, radius);
  if (label && size) pen.text(label, center, size, on);
}
