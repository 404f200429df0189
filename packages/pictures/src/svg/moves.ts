import type { Point } from "@switchback/puzzle";
import { cellsBetween, distance, lengthOf, type Polyline, samePlace, segmentsOf, startOf } from "../scene/geometry.ts";
import type { Move } from "../scene/motion.ts";
import { PALETTE } from "../scene/palette.ts";
import { labelSize, pieceRadius } from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";
import { centerOf, element, lineThrough, text } from "./elements.ts";
import { drawPiece, drawRing } from "./pieces.ts";

/** Moves along the same stretch run side by side, this many cells off its middle. */
const LANES = [0, 0.24, -0.24, 0.12, -0.12, 0.36, -0.36];

/** The pieces where they start, and a numbered arrow for each move. */
export function drawMoves(scene: Scene, moves: readonly Move[], scale: number): string {
  const radius = pieceRadius(scale, scene.pieces.length);
  const starts = scene.pieces.map(({ track }) => centerOf(placeAt(track, 0), scale));
  const marked = [...starts, ...scene.goals.map(({ at }) => centerOf(at, scale))];
  // An arrow stops short of a piece or a goal, which would hide its head or be hidden by it.
  const gapAt = (cell: Point): number => (marked.some((mark) => samePlace(mark, centerOf(cell, scale))) ? radius : 0);
  const lines = inLanes(moves.map((move) => move.line)).map((line, index) =>
    trimmed(
      line.map((cell) => centerOf(cell, scale)),
      gapAt(moves[index].to),
    ),
  );
  const barriers = scene.diagonals.map(({ at }) => centerOf(at, scale));
  const taken = [...starts, ...barriers, ...lines.map(endOf)];
  const numbers = moves.map((move, index) => {
    const place = clearestPlace(lines[index], taken, scale);
    taken.push(place);
    return drawNumber(move, place, Math.min(Math.max(scale * 0.23, 7), 11));
  });
  return [
    ...moves.map((move, index) => drawArrow(lines[index], PALETTE[move.piece.color].fill, scale)),
    ...scene.pieces.map((piece, index) => drawPiece(piece, starts[index], radius)),
    ...numbers,
  ].join("");
}

export function drawNumber({ number, piece }: Move, center: Point, radius: number): string {
  const size = labelSize(`${number}`, radius * 0.95) ?? 5;
  return drawRing(center, radius, piece.color) + text(`${number}`, center, size, { class: "ink label" });
}

/** Each line is translated into the first lane that no earlier line has used between any two of its cells. */
function inLanes(lines: readonly Polyline[]): Polyline[] {
  const used = new Set<string>();
  return lines.map((line) => {
    const segments = segmentsOf(line);
    // An edge is named by the sum of its two cells, which is the same in both directions.
    const edges = segments
      .flatMap((segment) => segmentsOf(cellsBetween(...segment)))
      .map(([from, to]) => `${from[0] + to[0]},${from[1] + to[1]}`);
    const lane = LANES.find((offset) => edges.every((edge) => !used.has(`${edge} ${offset}`))) ?? 0;
    for (const edge of edges) used.add(`${edge} ${lane}`);
    return line.map(([x, y], corner) => {
      const isVertical = segments.slice(Math.max(corner - 1, 0), corner + 1).map(([from, to]) => from[0] === to[0]);
      return [isVertical.includes(true) ? x + lane : x, isVertical.includes(false) ? y + lane : y];
    });
  });
}

function endOf(line: Polyline): Point {
  return line[line.length - 1];
}

/** Takes up to `gap` off the end, but keeps half of the last segment. */
function trimmed(line: Polyline, gap: number): Polyline {
  return startOf(line, lengthOf(line) - Math.min(gap, lengthOf(line.slice(-2)) / 2));
}

/** The point of a line that is clear of all that is taken and nearest its middle, or else the least crowded one. */
function clearestPlace(line: Polyline, taken: readonly Point[], scale: number): Point {
  const shares = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
  const candidates = shares.map((share) => endOf(startOf(line, share * lengthOf(line))));
  const clearances = candidates.map((place) =>
    taken.reduce((least, other) => Math.min(least, distance(place, other)), scale * 0.7),
  );
  return candidates[clearances.indexOf(Math.max(...clearances))];
}

function drawArrow(line: Polyline, color: string, scale: number): string {
  const [from, to] = line.slice(-2);
  const length = distance(from, to) || 1;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const head = Math.min(Math.max(scale * 0.26, 5), 13);
  const nearTip = (back: number, aside: number): Point => [
    to[0] - dx * back - dy * aside,
    to[1] - dy * back + dx * aside,
  ];
  const shaft = lineThrough([...line.slice(0, -1), nearTip(head, 0)]);
  const tip = lineThrough([to, nearTip(head, head / 2), nearTip(head, -head / 2)]);
  return (
    element("path", { class: "trail", stroke: color, "stroke-width": head / 3.2, d: shaft }) +
    element("path", { fill: color, d: tip })
  );
}
