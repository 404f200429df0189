import type { Color, Point } from "@switchback/puzzle";
import { samePlace } from "../geometry.ts";
import { PALETTE } from "../palette.ts";
import { labelSize, pieceRadius, trailWidth } from "../proportions.ts";
import { placeAt, trailOf } from "../route.ts";
import type { Actor, Scene } from "../scene.ts";
import { CROWD, type Shot } from "../story.ts";
import { centerOf, element, lineThrough, moved, text } from "./elements.ts";
import { drawMap } from "./map.ts";

/** The map, with the pieces where a shot ends, each with a trail back to a ring where it began. */
export function drawShot(scene: Scene, { from, to }: Shot, scale: number): string {
  const { actors } = scene;
  const radius = pieceRadius(scale, actors.length);
  const trails = actors.map(({ route, color }) => {
    const points = trailOf(route, from, to);
    return points.length < 2 ? "" : element("path", { stroke: PALETTE[color].fill, d: lineThrough(points) });
  });
  const style = {
    class: "trail",
    "stroke-width": trailWidth(scale, actors.length) / scale,
    "stroke-opacity": actors.length > CROWD ? 0.5 : undefined,
  };
  const origins = actors
    .filter(({ route }) => !samePlace(placeAt(route, from), placeAt(route, to)))
    .map(({ route, color }) => drawRing(centerOf(placeAt(route, from), scale), radius / 2, color));
  const pieces = actors.map((actor) => drawPiece(actor, centerOf(placeAt(actor.route, to), scale), radius));
  const map = drawMap(scene, scale, moved([0.5, 0.5], element("g", style, trails.join(""))));
  return map + origins.join("") + pieces.join("");
}

export function drawPiece({ label, color }: Pick<Actor, "label" | "color">, [cx, cy]: Point, r: number): string {
  const size = labelSize(label, r);
  const disc = element("circle", { cx, cy, r, fill: PALETTE[color].fill });
  return size ? disc + text(label, [cx, cy], size, { class: "label", fill: PALETTE[color].label }) : disc;
}

export function drawRing([cx, cy]: Point, r: number, color: Color): string {
  const width = Math.min(r / 2, 2);
  return element("circle", { class: "paper", cx, cy, r, stroke: PALETTE[color].fill, "stroke-width": width });
}
