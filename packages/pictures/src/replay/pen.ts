/// <reference lib="dom" />

import type { Point } from "@switchback/puzzle";
import type { View } from "../browser/view.ts";
import { pointOf } from "../scene/map.ts";
import type { Look, Pen } from "../scene/paint.ts";
import { FONT, isColor, MARK_COLOR, markOpacity, PALETTE, type Theme } from "../scene/palette.ts";
import { MIN_GLYPH_SCALE } from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { loneCells } from "./lone-cells.ts";

/** A single `#` may be what someone looks for, so this has a contrast of over 3 to 1 with either theme's floor. */
const SOLID_COLOR = "#76828f";
/** In pixels. Below this scale, a cell that stands alone is drawn as a dot. */
const MIN_VISIBLE_SCALE = 2;
const DOT_SIZE = 3;
/** More cells of one kind than this can be seen together, and as dots they would hide the map. */
const MAX_DOTS = 1000;

/** A canvas with a pixel for each cell, opaque where that is solid. It serves every view and theme. */
const masks = new WeakMap<Scene, CanvasRenderingContext2D>();

/** The lone cells for the size of block that was last drawn, which panning does not change. */
const lastLoneCells = new WeakMap<Scene, { side: number; cells: number[] }>();

/** Clears a canvas, and gives a pen that paints what the view shows and passes over the rest. */
export function canvasPen(
  canvas: HTMLCanvasElement,
  view: View,
  theme: Theme,
  glyphColors: ReadonlyMap<string, string>,
): Pen {
  const { scale } = view;
  // The canvas is as sharp as the screen, but is measured in the view's pixels.
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = Object.assign(contextOf(canvas), { lineCap: "round", lineJoin: "round", textAlign: "center" });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, view.width, view.height);

  function paintPath({ fill, stroke, width = 1, opacity = 1 }: Look): void {
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = isColor(fill) ? PALETTE[fill].fill : theme[fill];
      context.fill();
      context.globalAlpha = 1;
    }
    if (stroke) {
      context.strokeStyle = isColor(stroke) ? PALETTE[stroke].fill : theme[stroke];
      context.lineWidth = width;
      context.stroke();
      context.globalAlpha = 1;
    }
  }

  function fillCell(cell: Point, color: string, leastSize: number): void {
    const [x, y] = view.centerOf(cell);
    if (!view.shows([x, y])) return;
    // Edges on whole pixels leave no seam between neighbours.
    const snap = (place: number): number => Math.round(place * devicePixelRatio) / devicePixelRatio;
    const half = Math.max(scale, leastSize) / 2;
    const [left, top] = [snap(x - half), snap(y - half)];
    context.fillStyle = color;
    context.fillRect(left, top, snap(x + half) - left, snap(y + half) - top);
  }

  const leastSizeOf = (count: number): number => (count <= MAX_DOTS ? DOT_SIZE : 1);

  function paintLoneCells(scene: Scene): void {
    const side = Math.ceil(DOT_SIZE / scale);
    const last = lastLoneCells.get(scene);
    const cells = last?.side === side ? last.cells : loneCells(scene, side);
    lastLoneCells.set(scene, { side, cells });
    for (const cell of cells) fillCell(pointOf(scene, cell), theme.muted, DOT_SIZE);
  }

  function paintGlyphsAsColors(scene: Scene): void {
    for (const { text, cells } of scene.glyphs) {
      const color = glyphColors.get(text);
      if (color) for (const cell of cells) fillCell(pointOf(scene, cell), color, leastSizeOf(cells.length));
    }
  }

  return {
    scale,
    marks(marks) {
      context.globalAlpha = markOpacity(theme);
      for (const { at, color = MARK_COLOR } of marks) fillCell(at, PALETTE[color].fill, leastSizeOf(marks.length));
      context.globalAlpha = 1;
    },
    solid(scene) {
      const mask = masks.get(scene) ?? maskOf(scene);
      masks.set(scene, mask);
      context.imageSmoothingEnabled = scale < 2;
      context.drawImage(mask.canvas, view.left, view.top, scene.width * scale, scene.height * scale);
      if (scale < MIN_VISIBLE_SCALE) paintLoneCells(scene);
      if (scale < MIN_GLYPH_SCALE) paintGlyphsAsColors(scene);
    },
    lines(lines, look) {
      context.beginPath();
      for (const line of lines) {
        context.moveTo(...view.centerOf(line[0]));
        for (let index = 1; index < line.length; index++) context.lineTo(...view.centerOf(line[index]));
      }
      paintPath(look);
    },
    square(center, radius, rounding, look) {
      const [x, y] = view.centerOf(center);
      if (!view.shows([x, y])) return;
      context.beginPath();
      if (rounding === radius) context.arc(x, y, radius, 0, 2 * Math.PI);
      else context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, rounding);
      paintPath(look);
    },
    text(text, center, size, on) {
      const [x, y] = view.centerOf(center);
      if (!view.shows([x, y])) return;
      // Setting a font is slow even when it is the same, and most labels share one.
      if (!context.font.includes(` ${Math.round(size)}px`)) context.font = `700 ${Math.round(size)}px ${FONT}`;
      context.fillStyle = on ? PALETTE[on].label : theme.ink;
      context.fillText(text, x, y + size * 0.35);
    },
  };
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw on a canvas");
  return context;
}

function maskOf({ width, height, solid }: Scene): CanvasRenderingContext2D {
  const mask = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  const image = mask.createImageData(width, height);
  for (let cell = 0; cell < solid.length; cell++) image.data[4 * cell + 3] = 255 * solid[cell];
  mask.putImageData(image, 0, 0);
  // After this, a fill recolours the solid cells alone.
  mask.globalCompositeOperation = "source-atop";
  mask.fillStyle = SOLID_COLOR;
  mask.fillRect(0, 0, width, height);
  return mask;
}
