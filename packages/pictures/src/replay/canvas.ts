/// <reference lib="dom" />

import type { Point } from "@switchback/puzzle";
import type { View } from "../browser/view.ts";
import { FONT } from "../scene/palette.ts";

export type Context = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Clears a canvas, and makes it as sharp as the screen while it is still measured in the view's pixels. */
export function clear(context: Context, view: View): void {
  const width = Math.round(view.width * devicePixelRatio);
  const height = Math.round(view.height * devicePixelRatio);
  if (context.canvas.width !== width || context.canvas.height !== height)
    Object.assign(context.canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, view.width, view.height);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textAlign = "center";
}

export function write(context: Context, text: string, [x, y]: Point, size: number, color: string): void {
  const font = `700 ${Math.round(size)}px ${FONT}`;
  // Setting a font is slow even when it is the same, and most labels share one.
  if (!context.font.includes(` ${Math.round(size)}px`)) context.font = font;
  context.fillStyle = color;
  context.fillText(text, x, y + size * 0.35);
}

export function traceLine(context: Context, points: readonly Point[]): void {
  context.moveTo(...points[0]);
  for (let index = 1; index < points.length; index++) context.lineTo(...points[index]);
}
