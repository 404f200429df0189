/// <reference lib="dom" />

import type { Point } from "@switchback/puzzle";
import { FONT } from "../palette.ts";
import type { View } from "./view.ts";

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/** Clears a canvas, and makes it as sharp as the screen while it is still measured in the view's pixels. */
export function wipe(pen: Pen, view: View): void {
  const width = Math.round(view.width * devicePixelRatio);
  const height = Math.round(view.height * devicePixelRatio);
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.textAlign = "center";
}

export function write(pen: Pen, text: string, [x, y]: Point, size: number, color: string): void {
  const font = `700 ${Math.round(size)}px ${FONT}`;
  // Setting a font is slow even when it is the same, and a crowd's labels mostly share one.
  if (!pen.font.includes(` ${Math.round(size)}px`)) pen.font = font;
  pen.fillStyle = color;
  pen.fillText(text, x, y + size * 0.35);
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.moveTo(...points[0]);
  for (let index = 1; index < points.length; index++) pen.lineTo(...points[index]);
}
