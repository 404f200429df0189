// The replay in words.

import type { Point } from "@switchback/puzzle";
import { samePlace } from "../geometry.ts";
import { placeAt } from "../route.ts";
import type { Scene } from "../scene.ts";

export function statusAt(scene: Scene, step: number): string {
  const goals = scene.goals.length > 0 && `${goalsReached(scene, step)} of ${scene.goals.length} on goal`;
  return [`Step ${step} of ${scene.steps}`, goals, scene.captions[step - 1]].filter(Boolean).join(" · ");
}

/** A goal in a piece's colour counts only for a piece of that colour. */
function goalsReached({ actors, goals, width }: Scene, step: number): number {
  const cellOf = ([x, y]: Point): number => y * width + x;
  const standing = new Map(actors.map(({ route, color }) => [cellOf(placeAt(route, step)), color]));
  const colors = new Set(actors.map(({ color }) => color));
  return goals.filter(({ at, color }) =>
    color !== undefined && colors.has(color) ? standing.get(cellOf(at)) === color : standing.has(cellOf(at)),
  ).length;
}

export function placesAt(scene: Scene, step: number): string[] {
  return scene.actors.map(({ label, route }) => `${label} at ${nameOf(scene, placeAt(route, step))}`);
}

function nameOf({ coordinates }: Scene, [x, y]: Point): string {
  return coordinates === "column, row" ? `column ${x + 1}, row ${y + 1}` : `${x},${y}`;
}

/** A cell's coordinates and whoever is on it, or nothing off the map. */
export function describeCell(scene: Scene, cell: Point, step: number): string {
  const { actors, width, height } = scene;
  if (cell[0] < 0 || cell[1] < 0 || cell[0] >= width || cell[1] >= height) return "";
  const actor = actors.find(({ route }) => samePlace(placeAt(route, step), cell));
  return actor === undefined ? nameOf(scene, cell) : `${actor.label} at ${nameOf(scene, cell)}`;
}
