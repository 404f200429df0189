/// <reference lib="dom" />

import type { Mark } from "@switchback/puzzle";
import type { View } from "../browser/view.ts";
import { pointOf } from "../scene/map.ts";
import type { Look, Pen } from "../scene/paint.ts";
import { COLORS, FONT, isColor, MARK_COLOR, markOpacity, PALETTE, type Theme } from "../scene/palette.ts";
import { MIN_GLYPH_SCALE } from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";

/** Neither that of a mark, nor one like a wall's. */
const GLYPH_COLORS = COLORS.filter((color) => color !== MARK_COLOR && color !== "silver");

/** A canvas with a pixel for each cell, opaque where that is solid. It serves every view and theme. */
const masks = new WeakMap<Scene, CanvasRenderingContext2D>();

/** Clears a canvas, and gives a pen that paints what the view shows and passes over the rest. */
export function canvasPen(canvas: HTMLCanvasElement, view: View, theme: Theme): Pen {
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

  function marks(marks: readonly Mark[], opacity = markOpacity(theme)): void {
    // Edges on whole pixels leave no seam between neighbours.
    const snap = (place: number): number => Math.round(place * devicePixelRatio) / devicePixelRatio;
    const half = Math.max(scale, 1) / 2;
    context.globalAlpha = opacity;
    for (const { at, color = MARK_COLOR } of marks) {
      const [x, y] = view.centerOf(at);
      if (!view.shows([x, y])) continue;
      const [left, top] = [snap(x - half), snap(y - half)];
      context.fillStyle = PALETTE[color].fill;
      context.fillRect(left, top, snap(x + half) - left, snap(y + half) - top);
    }
    context.globalAlpha = 1;
  }

  return {
    scale,
    marks,
    solid(scene) {
      const mask = masks.get(scene) ?? maskOf(scene);
      masks.set(scene, mask);
      mask.fillStyle = theme.solid;
      mask.fillRect(0, 0, scene.width, scene.height);
      context.imageSmoothingEnabled = scale < 2;
      context.drawImage(mask.canvas, view.left, view.top, scene.width * scale, scene.height * scale);
      if (scene.changing && scale < MIN_GLYPH_SCALE) marks(glyphsAsMarks(scene), 1);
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
  return mask;
}

/** Glyphs may be all that changes, so where they are too small to read, each character has a colour. */
function glyphsAsMarks(scene: Scene): Mark[] {
  return scene.glyphs.flatMap(({ text, cells }) => {
    const color = GLYPH_COLORS[text.charCodeAt(text.length - 1) % GLYPH_COLORS.length];
    return cells.map((cell) => ({ at: pointOf(scene, cell), color }));
  });
}
