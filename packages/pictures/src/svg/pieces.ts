import type { Color, Point } from "@switchback/puzzle";
import { samePlace } from "../scene/geometry.ts";
import { type Frame, MAX_LABELLED_PIECES } from "../scene/motion.ts";
import { PALETTE } from "../scene/palette.ts";
import { labelSize, pieceRadius, trailWidth } from "../scene/proportions.ts";
import type { Scene, ScenePiece } from "../scene/scene.ts";
import { placeAt, trailOf } from "../scene/track.ts";
import { centerOf, element, lineThrough, text, translated } from "./elements.ts";
import { drawMap } from "./map.ts";

/** The map, with the pieces where a frame ends, each with a trail back to a ring where it began. */
export function drawFrame(scene: Scene, { from, to }: Frame, scale: number): string {
  const { pieces } = scene;
  const radius = pieceRadius(scale, pieces.length);
  const trails = pieces.map(({ track, color }) => {
    const points = trailOf(track, from, to);
    return points.length < 2 ? "" : element("path", { stroke: PALETTE[color].fill, d: lineThrough(points) });
  });
  const style = {
    class: "trail",
    "stroke-width": trailWidth(scale, pieces.length) / scale,
    "stroke-opacity": pieces.length > MAX_LABELLED_PIECES ? 0.5 : undefined,
  };
  const origins = pieces
    .filter(({ track }) => !samePlace(placeAt(track, from), placeAt(track, to)))
    .map(({ track, color }) => drawRing(centerOf(placeAt(track, from), scale), radius / 2, color));
  const discs = pieces.map((piece) => drawPiece(piece, centerOf(placeAt(piece.track, to), scale), radius));
  const map = drawMap(scene, scale, translated([0.5, 0.5], element("g", style, trails.join(""))));
  return map + origins.join("") + discs.join("");
}

export function drawPiece({ label, color }: Pick<ScenePiece, "label" | "color">, [cx, cy]: Point, r: number): string {
  const size = labelSize(label, r);
  const disc = element("circle", { cx, cy, r, fill: PALETTE[color].fill });
  return size ? disc + text(label, [cx, cy], size, { class: "label", fill: PALETTE[color].label }) : disc;
}

export function drawRing([cx, cy]: Point, r: number, color: Color): string {
  const width = Math.min(r / 2, 2);
  return element("circle", { class: "paper", cx, cy, r, stroke: PALETTE[color].fill, "stroke-width": width });
}
