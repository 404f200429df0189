import type { Mark, Point } from "@switchback/puzzle";
import type { View } from "../browser/view.ts";
import { endsOf } from "../scene/geometry.ts";
import { pointOf } from "../scene/map.ts";
import { COLORS, DIAGONAL_COLOR, GOAL_COLOR, MARK_COLOR, markOpacity, PALETTE, type Theme } from "../scene/palette.ts";
import {
  cellLabelsOf,
  goalRadius,
  labelSize,
  MIN_GLYPH_SCALE,
  MIN_GRID_SCALE,
  wallWidth,
} from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { type Context, clear, contextOf, traceLine, write } from "./canvas.ts";

/** Neither that of a mark, nor one like a wall's. */
const GLYPH_COLORS = COLORS.filter((color) => color !== MARK_COLOR && color !== "silver");

/** A canvas with a pixel for each cell, in the theme's colour where the cell is solid. */
export function maskOf({ width, height, solid }: Scene, theme: Theme): Context {
  const mask = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  const image = mask.createImageData(width, height);
  for (let cell = 0; cell < solid.length; cell++) image.data[4 * cell + 3] = 255 * solid[cell];
  mask.putImageData(image, 0, 0);
  // After this, a fill recolours the solid cells alone.
  mask.globalCompositeOperation = "source-atop";
  mask.fillStyle = theme.solid;
  mask.fillRect(0, 0, width, height);
  return mask;
}

/** Paints all but the pieces. It is repainted only when the map, the view or the theme changes. */
export function paintMap(context: Context, scene: Scene, mask: Context, view: View, theme: Theme): void {
  const area = [view.left, view.top, scene.width * view.scale, scene.height * view.scale] as const;
  clear(context, view);
  context.fillStyle = theme.floor;
  context.fillRect(...area);
  if (view.scale >= MIN_GRID_SCALE) strokeLines(context, gridLines(scene), view, 1, theme.grid);
  context.imageSmoothingEnabled = view.scale < 2;
  context.drawImage(mask.canvas, ...area);
  if (scene.changing && view.scale < MIN_GLYPH_SCALE) paintMarks(context, glyphsAsMarks(scene), view, 1);
  paintMarks(context, scene.marks, view, markOpacity(theme));
  for (const diagonal of scene.diagonals) {
    const color = PALETTE[diagonal.color ?? DIAGONAL_COLOR].fill;
    strokeLines(context, [endsOf(diagonal)], view, 1.4 * wallWidth(view.scale), color);
  }
  if (scene.walls.length > 0) {
    strokeLines(context, scene.walls, view, wallWidth(view.scale), theme.ink);
    context.strokeRect(...area);
  }
  if (view.scale >= MIN_GLYPH_SCALE) paintGlyphs(context, scene, view, theme);
  paintGoals(context, scene, view, theme);
}

function gridLines({ width, height }: Scene): Scene["walls"] {
  const line = (x: number, y: number, dx: number, dy: number): [Point, Point] => [
    [x, y],
    [x + dx, y + dy],
  ];
  return [
    ...Array.from({ length: height + 1 }, (_, y) => line(0, y, width, 0)),
    ...Array.from({ length: width + 1 }, (_, x) => line(x, 0, 0, height)),
  ];
}

function strokeLines(context: Context, lines: Scene["walls"], view: View, width: number, color: string): void {
  const cornerOf = ([x, y]: Point): Point => view.centerOf([x - 0.5, y - 0.5]);
  context.beginPath();
  for (const line of lines) traceLine(context, line.map(cornerOf));
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

function paintMarks(context: Context, marks: readonly Mark[], view: View, opacity: number): void {
  // Edges on whole pixels leave no seam between neighbours.
  const snap = (place: number): number => Math.round(place * devicePixelRatio) / devicePixelRatio;
  const half = Math.max(view.scale, 1) / 2;
  context.globalAlpha = opacity;
  for (const { at, color = MARK_COLOR } of marks) {
    const [x, y] = view.centerOf(at);
    if (!view.shows([x, y])) continue;
    context.fillStyle = PALETTE[color].fill;
    const [left, top] = [snap(x - half), snap(y - half)];
    context.fillRect(left, top, snap(x + half) - left, snap(y + half) - top);
  }
  context.globalAlpha = 1;
}

/** Glyphs may be all that changes, so where they are too small to read, each character has a colour. */
function glyphsAsMarks(scene: Scene): Mark[] {
  return scene.glyphs.flatMap(({ text, cells }) => {
    const color = GLYPH_COLORS[text.charCodeAt(text.length - 1) % GLYPH_COLORS.length];
    return cells.map((cell) => ({ at: pointOf(scene, cell), color }));
  });
}

function paintGlyphs(context: Context, scene: Scene, view: View, theme: Theme): void {
  for (const { label, at, size } of cellLabelsOf(scene, view.scale)) {
    if (view.shows(view.centerOf(at))) write(context, label, view.centerOf(at), size, theme.ink);
  }
  for (const { text, cells } of scene.glyphs) {
    for (const cell of cells) {
      const center = view.centerOf(pointOf(scene, cell));
      if (view.shows(center)) write(context, text, center, Math.max(view.scale * 0.7, 7), theme.ink);
    }
  }
}

function paintGoals(context: Context, { goals, pieces }: Scene, view: View, theme: Theme): void {
  const radius = goalRadius(view.scale, pieces.length);
  context.lineWidth = Math.max(0.5, radius / 8);
  for (const { at, color = GOAL_COLOR, label } of goals) {
    const [x, y] = view.centerOf(at);
    if (!view.shows([x, y])) continue;
    const hue = PALETTE[color].fill;
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4);
    context.fillStyle = `${hue}33`;
    context.strokeStyle = hue;
    context.fill();
    context.stroke();
    const size = label && labelSize(label, radius * 0.85);
    if (label && size) write(context, label, [x, y], size, theme.ink);
  }
}
