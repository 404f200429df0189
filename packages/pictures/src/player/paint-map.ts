import type { Point } from "@switchback/puzzle";
import { endsOf } from "../geometry.ts";
import { DIAGONAL_COLOR, GOAL_COLOR, MARK_COLOR, MARK_OPACITY, PALETTE, type Theme } from "../palette.ts";
import { cellLabelsOf, goalRadius, labelSize, SHOWS_GLYPHS, SHOWS_GRID, wallWidth } from "../proportions.ts";
import type { Scene } from "../scene.ts";
import { type Pen, penOf, traceLine, wipe, write } from "./pen.ts";
import type { View } from "./view.ts";

/** A canvas with a pixel for each cell, opaque where the cell is solid. */
export function stencilOf({ width, height, solid }: Scene): Pen {
  const stencil = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  const image = stencil.createImageData(width, height);
  for (let cell = 0; cell < solid.length; cell++) image.data[4 * cell + 3] = 255 * solid[cell];
  stencil.putImageData(image, 0, 0);
  // From now on, a fill recolours the solid cells alone.
  stencil.globalCompositeOperation = "source-atop";
  return stencil;
}

export function tint(stencil: Pen, theme: Theme): void {
  stencil.fillStyle = theme.solid;
  stencil.fillRect(0, 0, stencil.canvas.width, stencil.canvas.height);
}

/** Paints what does not move. It is repainted only when the view or the theme changes. */
export function paintMap(pen: Pen, scene: Scene, stencil: Pen, view: View, theme: Theme): void {
  const area = [view.left, view.top, scene.width * view.scale, scene.height * view.scale] as const;
  wipe(pen, view);
  pen.fillStyle = theme.floor;
  pen.fillRect(...area);
  if (view.scale >= SHOWS_GRID) strokeLines(pen, gridLines(scene), view, 1, theme.grid);
  pen.imageSmoothingEnabled = view.scale < 2;
  pen.drawImage(stencil.canvas, ...area);
  paintMarks(pen, scene, view);
  for (const diagonal of scene.diagonals) {
    const color = PALETTE[diagonal.color ?? DIAGONAL_COLOR].fill;
    strokeLines(pen, [endsOf(diagonal)], view, 1.4 * wallWidth(view.scale), color);
  }
  if (scene.walls.length > 0) {
    strokeLines(pen, scene.walls, view, wallWidth(view.scale), theme.ink);
    pen.strokeRect(...area);
  }
  if (view.scale >= SHOWS_GLYPHS) paintGlyphs(pen, scene, view, theme);
  paintGoals(pen, scene, view, theme);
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

function strokeLines(pen: Pen, lines: Scene["walls"], view: View, width: number, color: string): void {
  const cornerOf = ([x, y]: Point): Point => view.centerOf([x - 0.5, y - 0.5]);
  pen.beginPath();
  for (const line of lines) traceLine(pen, line.map(cornerOf));
  pen.lineWidth = width;
  pen.strokeStyle = color;
  pen.stroke();
}

function paintMarks(pen: Pen, { marks }: Scene, view: View): void {
  const side = Math.max(view.scale, 1);
  pen.globalAlpha = MARK_OPACITY;
  for (const { at, color = MARK_COLOR } of marks) {
    const [x, y] = view.centerOf(at);
    if (!view.shows([x, y])) continue;
    pen.fillStyle = PALETTE[color].fill;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  pen.globalAlpha = 1;
}

function paintGlyphs(pen: Pen, scene: Scene, view: View, theme: Theme): void {
  const { glyphs, width } = scene;
  for (const { label, at, size } of cellLabelsOf(scene, view.scale)) {
    if (view.shows(view.centerOf(at))) write(pen, label, view.centerOf(at), size, theme.ink);
  }
  for (const { text, cells } of glyphs) {
    for (const cell of cells) {
      const center = view.centerOf([cell % width, Math.floor(cell / width)]);
      if (view.shows(center)) write(pen, text, center, Math.max(view.scale * 0.7, 7), theme.ink);
    }
  }
}

function paintGoals(pen: Pen, { goals, actors }: Scene, view: View, theme: Theme): void {
  const radius = goalRadius(view.scale, actors.length);
  pen.lineWidth = Math.max(0.5, radius / 8);
  for (const { at, color = GOAL_COLOR, label } of goals) {
    const [x, y] = view.centerOf(at);
    if (!view.shows([x, y])) continue;
    const hue = PALETTE[color].fill;
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4);
    pen.fillStyle = `${hue}33`;
    pen.strokeStyle = hue;
    pen.fill();
    pen.stroke();
    const size = label && labelSize(label, radius * 0.85);
    if (label && size) write(pen, label, [x, y], size, theme.ink);
  }
}
