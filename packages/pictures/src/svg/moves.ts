import type { Point } from "@switchback/puzzle";
import { PALETTE } from "../palette.ts";
import { labelSize, pieceRadius } from "../proportions.ts";
import { placeAt, samePlace } from "../route.ts";
import type { Scene } from "../scene.ts";
import { cellsBetween, type Move } from "../story.ts";
import { centerOf, element, lineThrough, text } from "./elements.ts";
import { drawPiece, drawRing } from "./pieces.ts";

/** Moves along the same stretch run side by side, this many cells off its middle. */
const LANES = [0, 0.24, -0.24, 0.12, -0.12, 0.36, -0.36];

type Line = readonly [from: Point, to: Point];

/** The pieces where they start, and a numbered arrow for each move. */
export function drawMoves(scene: Scene, moves: readonly Move[], scale: number): string {
  const radius = pieceRadius(scale, scene.actors.length);
  const starts = scene.actors.map(({ route }) => centerOf(placeAt(route, 0), scale));
  const marked = [...starts, ...scene.goals.map(({ at }) => centerOf(at, scale))];
  // An arrow stops short of a piece or a goal, which would hide its head or be hidden by it.
  const gapAt = (cell: Point): number => (marked.some((mark) => samePlace(mark, centerOf(cell, scale))) ? radius : 0);
  const lines = linesOf(moves, scale).map((line, index) => trimmed(line, gapAt(moves[index].to)));
  const taken = [...starts, ...lines.map(([, to]) => to)];
  const numbers = moves.map((move, index) => {
    const place = clearestPlace(lines[index], taken, scale);
    taken.push(place);
    return drawNumber(move, place, Math.min(Math.max(scale * 0.23, 7), 11));
  });
  return [
    ...moves.map((move, index) => drawArrow(lines[index], PALETTE[move.actor.color].fill, scale)),
    ...scene.actors.map((actor, index) => drawPiece(actor, starts[index], radius)),
    ...numbers,
  ].join("");
}

export function drawNumber({ number, actor }: Move, center: Point, radius: number): string {
  const size = labelSize(`${number}`, radius * 0.95) ?? 5;
  return drawRing(center, radius, actor.color) + text(`${number}`, center, size, { class: "ink label" });
}

/** Each move takes the first lane that no earlier move has used on any of its stretches. */
function linesOf(moves: readonly Move[], scale: number): Line[] {
  const used = new Set<string>();
  return moves.map(({ from, to }) => {
    const cells = cellsBetween(from, to);
    // A stretch goes by the sum of its two cells, which is the same in both directions.
    const stretches = cells.slice(1).map(([x, y], index) => `${x + cells[index][0]},${y + cells[index][1]}`);
    const lane = LANES.find((offset) => stretches.every((stretch) => !used.has(`${stretch} ${offset}`))) ?? 0;
    for (const stretch of stretches) used.add(`${stretch} ${lane}`);
    const inLane = ([x, y]: Point): Point => centerOf(from[0] === to[0] ? [x + lane, y] : [x, y + lane], scale);
    return [inLane(from), inLane(to)];
  });
}

function trimmed([from, to]: Line, gap: number): Line {
  const share = Math.max(0.5, 1 - gap / Math.hypot(to[0] - from[0], to[1] - from[1]));
  return [from, pointAlong([from, to], share)];
}

function pointAlong([from, to]: Line, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point of a line that is clear of all that is taken and nearest its middle, or else the least crowded one. */
function clearestPlace(line: Line, taken: readonly Point[], scale: number): Point {
  const candidates = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82].map((share) => pointAlong(line, share));
  const clearances = candidates.map(([x, y]) =>
    taken.reduce((least, other) => Math.min(least, Math.hypot(x - other[0], y - other[1])), scale * 0.7),
  );
  return candidates[clearances.indexOf(Math.max(...clearances))];
}

function drawArrow([from, to]: Line, color: string, scale: number): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const head = Math.min(Math.max(scale * 0.26, 5), 13);
  const nearTip = (back: number, aside: number): Point => [
    to[0] - dx * back - dy * aside,
    to[1] - dy * back + dx * aside,
  ];
  const shaft = lineThrough([from, nearTip(head, 0)]);
  const tip = lineThrough([to, nearTip(head, head / 2), nearTip(head, -head / 2)]);
  return (
    element("path", { class: "trail", stroke: color, "stroke-width": head / 3.2, d: shaft }) +
    element("path", { fill: color, d: tip })
  );
}
