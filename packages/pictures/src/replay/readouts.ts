// The replay in words.

import type { Point } from "@switchback/puzzle";
import { samePlace } from "../scene/geometry.ts";
import { isOnMap } from "../scene/map.ts";
import type { Scene } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";

export function statusAt(scene: Scene, step: number): string {
  const goals = scene.goals.length > 0 && `${goalsReached(scene, step)} of ${scene.goals.length} on goal`;
  const marked = scene.marks.length > 0 && `Cells marked: ${scene.marks.length}`;
  return [scene.steps > 0 ? `Step ${step} of ${scene.steps}` : marked, goals, scene.captions[step - 1]]
    .filter(Boolean)
    .join(" · ");
}

/** A goal in a piece's colour counts only for a piece of that colour. */
function goalsReached({ pieces, goals, width }: Scene, step: number): number {
  const cellOf = ([x, y]: Point): number => y * width + x;
  const standing = new Map(pieces.map(({ track, color }) => [cellOf(placeAt(track, step)), color]));
  const colors = new Set(pieces.map(({ color }) => color));
  return goals.filter(({ at, color }) =>
    color !== undefined && colors.has(color) ? standing.get(cellOf(at)) === color : standing.has(cellOf(at)),
  ).length;
}

export function placesAt(scene: Scene, step: number): string[] {
  return scene.pieces.map(({ label, track }) => `${label} at ${nameOf(scene, placeAt(track, step))}`);
}

function nameOf({ coordinates, origin }: Scene, cell: Point): string {
  const [x, y] = [origin[0] + cell[0], origin[1] + cell[1]];
  return coordinates === "column, row" ? `column ${x + 1}, row ${y + 1}` : `${x},${y}`;
}

/** A cell's coordinates and whoever is on it, or nothing off the map. */
export function describeCell(scene: Scene, cell: Point, step: number): string {
  if (!isOnMap(scene, cell)) return "";
  const piece = scene.pieces.find(({ track }) => samePlace(placeAt(track, step), cell));
  return piece === undefined ? nameOf(scene, cell) : `${piece.label} at ${nameOf(scene, cell)}`;
}
