import { PALETTE } from "../palette.ts";
import { labelSize, pieceRadius, trailWidth } from "../proportions.ts";
import { placeAt, trailOf } from "../route.ts";
import type { Scene } from "../scene.ts";
import { CROWD } from "../story.ts";
import { type Pen, traceLine, wipe, write } from "./pen.ts";
import type { View } from "./view.ts";

/** How many steps of their trails the pieces of a crowd show. */
const TAIL = 4;
/** The width of a hairline, which a canvas draws many times faster than anything wider. */
const HAIRLINE = 1;

export function paintPieces(pen: Pen, scene: Scene, view: View, time: number): void {
  wipe(pen, view);
  paintTrails(pen, scene, view, time);
  const radius = pieceRadius(view.scale, scene.actors.length);
  for (const { route, color, label } of scene.actors) {
    const center = view.centerOf(placeAt(route, time));
    if (!view.shows(center)) continue;
    pen.beginPath();
    pen.arc(...center, radius, 0, 2 * Math.PI);
    pen.fillStyle = PALETTE[color].fill;
    pen.fill();
    const size = labelSize(label, radius);
    if (size) write(pen, label, center, size, PALETTE[color].label);
  }
}

function paintTrails(pen: Pen, { actors, motion }: Scene, view: View, time: number): void {
  const isCrowd = actors.length > CROWD;
  pen.lineWidth = isCrowd ? HAIRLINE / devicePixelRatio : trailWidth(view.scale, actors.length);
  pen.globalAlpha = motion === "trail" || isCrowd ? 0.8 : 0.45;
  for (const { route, color } of actors) {
    const points = trailOf(route, isCrowd ? Math.max(0, time - TAIL) : 0, time);
    if (points.length < 2) continue;
    pen.beginPath();
    traceLine(
      pen,
      points.map((point) => view.centerOf(point)),
    );
    pen.strokeStyle = PALETTE[color].fill;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
