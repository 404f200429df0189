import type { Color, Point } from "@switchback/puzzle";
import { samePlace } from "../scene/geometry.ts";
import { type Frame, MAX_LABELLED_PIECES } from "../scene/motion.ts";
import { type Pen, paintGround, paintPieces, paintSigns, paintTrail } from "../scene/paint.ts";
import { pieceRadius, trailWidth } from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";

/** The map, with the pieces where a frame ends, each with a trail back to a ring where it began. */
export function paintFrame(pen: Pen, scene: Scene, frame: Frame): void {
  const count = scene.pieces.length;
  const trail = { width: trailWidth(pen.scale, count), opacity: count > MAX_LABELLED_PIECES ? 0.5 : undefined };
  paintGround(pen, scene);
  for (const piece of scene.pieces) paintTrail(pen, piece, frame, trail);
  paintSigns(pen, scene);
  for (const { track, color } of scene.pieces) {
    const start = placeAt(track, frame.from);
    if (samePlace(start, placeAt(track, frame.to))) continue;
    paintRing(pen, start, pieceRadius(pen.scale, count) / 2, color);
  }
  paintPieces(pen, scene, frame.to);
}

export function paintRing(pen: Pen, center: Point, radius: number, color: Color): void {
  pen.square(center, radius, radius, { fill: "paper", stroke: color, width: Math.min(radius / 2, 2) });
}
