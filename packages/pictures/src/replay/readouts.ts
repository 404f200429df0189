// The replay in words.

import type { Mark, Point } from "@switchback/puzzle";
import { samePlace } from "../scene/geometry.ts";
import { isOnMap } from "../scene/map.ts";
import type { Scene } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";

export function statusAt(scene: Scene, step: number, isSkipping: boolean): string {
  const skipping = isSkipping && "skipping steps at this speed";
  const goals = scene.goals.length > 0 && `${goalsReached(scene, step)} of ${scene.goals.length} on goal`;
  const marked = scene.marks.length > 0 && `Cells marked: ${scene.marks.length}`;
  return [scene.steps > 0 ? `Step ${step} of ${scene.steps}` : marked, skipping, goals, scene.captions[step - 1]]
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

/** Whoever is on a cell, its coordinates and what it holds, or nothing off the map. `scene` has that step's map. */
export function describeCell(scene: Scene, cell: Point, step: number): string {
  if (!isOnMap(scene, cell)) return "";
  const labels = scene.pieces.filter(({ track }) => samePlace(placeAt(track, step), cell)).map(({ label }) => label);
  return `${labels.length > 0 ? `${labels.join(", ")} at ` : ""}${nameOf(scene, cell)} · ${contentOf(scene, cell)}`;
}

function contentOf({ width, solid, glyphs, marks, goals }: Scene, point: Point): string {
  const cell = point[1] * width + point[0];
  const glyph = glyphs.find(({ cells }) => cells.includes(cell));
  const ground = solid[cell] ? "solid" : glyph ? `“${glyph.text}”` : "floor";
  const signs = (kind: string, all: readonly Mark[]): string[] =>
    all.filter(({ at }) => samePlace(at, point)).map(({ label }) => (label ? `${kind} ${label}` : kind));
  return [ground, ...new Set([...signs("marked", marks), ...signs("goal", goals)])].join(", ");
}
