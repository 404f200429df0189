import type { Point } from "@switchback/puzzle";
import type { View } from "../browser/view.ts";
import { MAX_LABELLED_PIECES } from "../scene/motion.ts";
import { PALETTE, type Theme } from "../scene/palette.ts";
import { labelSize, pieceRadius, trailWidth } from "../scene/proportions.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { placeAt, trailOf } from "../scene/track.ts";
import { type Context, clear, traceLine, write } from "./canvas.ts";

/** How much of each trail shows when there are many pieces. */
const SHORT_TRAIL_STEPS = 4;
/** The width of a hairline, which a canvas draws many times faster than anything wider. */
const HAIRLINE = 1;
/** In pixels. */
const RING_GAP = 3;

interface Moment {
  time: number;
  theme: Theme;
  chosen: ScenePiece | undefined;
  pinned: Point | undefined;
}

/** Paints what moves. The piece that makes the current move, and the chosen one, get a ring and a bold trail. */
export function paintPieces(context: Context, scene: Scene, view: View, { time, theme, chosen, pinned }: Moment): void {
  const count = scene.pieces.length;
  const stepStart = Math.max(Math.ceil(time) - 1, 0);
  const isMoving = ({ track }: ScenePiece): boolean => trailOf(track, stepStart, time).length > 1;
  const movers = scene.motion === "moves" ? scene.pieces.filter(isMoving) : [];
  clear(context, view);

  const hasManyPieces = count > MAX_LABELLED_PIECES;
  const trailStart = hasManyPieces ? Math.max(0, time - SHORT_TRAIL_STEPS) : 0;
  context.lineWidth = hasManyPieces ? HAIRLINE / devicePixelRatio : trailWidth(view.scale, count);
  context.globalAlpha = scene.motion === "trail" || hasManyPieces ? 0.8 : 0.35;
  for (const piece of scene.pieces) paintTrail(context, view, piece, trailStart, time);
  context.globalAlpha = 1;
  context.lineWidth = Math.max(1.3 * trailWidth(view.scale, count), 3);
  for (const piece of movers) paintTrail(context, view, piece, stepStart, time);
  if (chosen) paintTrail(context, view, chosen, 0, time);

  const radius = pieceRadius(view.scale, count);
  for (const piece of scene.pieces) paintPiece(context, view, piece, time, radius);
  context.lineWidth = 2;
  context.strokeStyle = theme.ink;
  for (const { track } of chosen ? [...movers, chosen] : movers) {
    context.beginPath();
    context.arc(...view.centerOf(placeAt(track, time)), radius + RING_GAP, 0, 2 * Math.PI);
    context.stroke();
  }
  context.strokeStyle = theme.muted;
  if (pinned) context.strokeRect(...view.centerOf([pinned[0] - 0.5, pinned[1] - 0.5]), view.scale, view.scale);
}

function paintTrail(context: Context, view: View, { track, color }: ScenePiece, from: number, to: number): void {
  const points = trailOf(track, from, to).map((point) => view.centerOf(point));
  if (points.length < 2) return;
  context.beginPath();
  traceLine(context, points);
  context.strokeStyle = PALETTE[color].fill;
  context.stroke();
}

function paintPiece(context: Context, view: View, piece: ScenePiece, time: number, radius: number): void {
  const center = view.centerOf(placeAt(piece.track, time));
  if (!view.shows(center)) return;
  context.beginPath();
  context.arc(...center, radius, 0, 2 * Math.PI);
  context.fillStyle = PALETTE[piece.color].fill;
  context.fill();
  const size = labelSize(piece.label, radius);
  if (size) write(context, piece.label, center, size, PALETTE[piece.color].label);
}
