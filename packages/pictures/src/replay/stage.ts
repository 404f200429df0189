import type { Point } from "@switchback/puzzle";
import { byId } from "../browser/dom.ts";
import type { View } from "../browser/view.ts";
import { MAX_LABELLED_PIECES } from "../scene/motion.ts";
import { type Pen, paintGround, paintPieces, paintSigns, paintTrail } from "../scene/paint.ts";
import type { Theme } from "../scene/palette.ts";
import { pieceRadius, trailWidth } from "../scene/proportions.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { placeAt, trailOf } from "../scene/track.ts";
import { canvasPen } from "./pen.ts";

/** How much of each trail shows when there are many pieces. */
const SHORT_TRAIL_STEPS = 4;
/** The width of a hairline, which a canvas draws many times faster than anything wider. */
const HAIRLINE = 1;
/** In pixels. */
const RING_GAP = 3;

interface Moment {
  /** With the map as it is at this time. */
  scene: Scene;
  time: number;
  theme: Theme;
  chosen: ScenePiece | undefined;
  pinned: Point | undefined;
}

/** Gives a function that paints a moment. The map has a canvas of its own, which is painted only when it would differ. */
export function stagePainter(view: View, glyphColors: ReadonlyMap<string, string>): (moment: Moment) => void {
  let painted: { scene: Scene; look: string } | undefined;
  return (moment) => {
    const { scene, theme } = moment;
    const penOn = (id: string): Pen => canvasPen(byId(id, HTMLCanvasElement), view, theme, glyphColors);
    const look = JSON.stringify([theme, view, devicePixelRatio]);
    if (scene !== painted?.scene || look !== painted.look) {
      const pen = penOn("map");
      paintGround(pen, scene);
      paintSigns(pen, scene);
      painted = { scene, look };
    }
    paintMotion(penOn("pieces"), moment);
  };
}

/** The piece that makes the current move, and the chosen one, get a ring and a bold trail. */
function paintMotion(pen: Pen, { scene, time, chosen, pinned }: Moment): void {
  const count = scene.pieces.length;
  const stepStart = Math.max(Math.ceil(time) - 1, 0);
  const isMoving = ({ track }: ScenePiece): boolean => trailOf(track, stepStart, time).length > 1;
  const movers = scene.motion === "moves" ? scene.pieces.filter(isMoving) : [];

  const hasManyPieces = count > MAX_LABELLED_PIECES;
  const from = hasManyPieces ? Math.max(0, time - SHORT_TRAIL_STEPS) : 0;
  const width = hasManyPieces ? HAIRLINE / devicePixelRatio : trailWidth(pen.scale, count);
  const opacity = scene.motion === "trail" || hasManyPieces ? 0.8 : 0.35;
  for (const piece of scene.pieces) paintTrail(pen, piece, { from, to: time }, { width, opacity });
  const bold = { width: Math.max(1.3 * trailWidth(pen.scale, count), 3) };
  for (const piece of movers) paintTrail(pen, piece, { from: stepStart, to: time }, bold);
  if (chosen) paintTrail(pen, chosen, { from: 0, to: time }, bold);

  paintPieces(pen, scene, time);
  const ring = pieceRadius(pen.scale, count) + RING_GAP;
  for (const { track } of chosen ? [...movers, chosen] : movers) {
    pen.square(placeAt(track, time), ring, ring, { stroke: "ink", width: 2 });
  }
  if (pinned) pen.square(pinned, pen.scale / 2, 0, { stroke: "muted", width: 2 });
}
