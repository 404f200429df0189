import type { Color, Point } from "@switchback/puzzle";
import { cellsBetween, distance, type Polyline, samePlace, segmentsOf } from "../scene/geometry.ts";
import type { Move } from "../scene/motion.ts";
import { type Pen, paintGround, paintPieces, paintSigns } from "../scene/paint.ts";
import { labelSize, pieceRadius } from "../scene/proportions.ts";
import type { Scene } from "../scene/scene.ts";
import { placeAt, steadyTrack } from "../scene/track.ts";
import { paintRing } from "./frame.ts";

/** Moves along the same stretch run side by side, this many cells off its middle. */
const LANES = [0, 0.24, -0.24, 0.12, -0.12, 0.36, -0.36];

/** The map, the pieces where they start, and a numbered arrow for each move. */
export function paintMoves(pen: Pen, scene: Scene, moves: readonly Move[]): void {
  const starts = scene.pieces.map(({ track }) => placeAt(track, 0));
  const marked = [...starts, ...scene.goals.map(({ at }) => at)];
  // An arrow stops short of a piece or a goal, which would hide its head or be hidden by it.
  const gap = pieceRadius(pen.scale, scene.pieces.length) / pen.scale;
  const gapAt = (cell: Point): number => (marked.some((mark) => samePlace(mark, cell)) ? gap : 0);
  const lines = inLanes(moves.map((move) => move.line)).map((line, index) => trimmed(line, gapAt(moves[index].to)));
  paintGround(pen, scene);
  paintSigns(pen, scene);
  for (const [index, move] of moves.entries()) paintArrow(pen, lines[index], move.piece.color);
  paintPieces(pen, scene, 0);

  const taken = [...starts, ...scene.diagonals.map(({ at }) => at), ...lines.flatMap((line) => line.slice(-1))];
  for (const [index, move] of moves.entries()) {
    const place = clearestPlace(lines[index], taken);
    taken.push(place);
    paintNumber(pen, move, place, Math.min(Math.max(pen.scale * 0.23, 7), 11));
  }
}

export function paintNumber(pen: Pen, { number, piece }: Move, center: Point, radius: number): void {
  paintRing(pen, center, radius, piece.color);
  pen.text(`${number}`, center, labelSize(`${number}`, radius * 0.95) ?? 5);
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

/** Takes up to `gap` off the end, but keeps half of the last segment. */
function trimmed(line: Polyline, gap: number): Polyline {
  const [from, to] = line.slice(-2);
  return line.with(-1, placeAt(steadyTrack([to, from]), Math.min(gap / distance(from, to), 1 / 2)));
}

/** The point of a line that is clear of all that is taken and nearest its middle, or else the least crowded one. */
function clearestPlace(line: Polyline, taken: readonly Point[]): Point {
  const shares = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
  const candidates = shares.map((share) => placeAt(steadyTrack(line), share));
  const clearances = candidates.map((place) =>
    taken.reduce((least, other) => Math.min(least, distance(place, other)), 0.7),
  );
  return candidates[clearances.indexOf(Math.max(...clearances))];
}

function paintArrow(pen: Pen, line: Polyline, color: Color): void {
  const [from, to] = line.slice(-2);
  const length = (distance(from, to) || 1) * pen.scale;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const head = Math.min(Math.max(pen.scale * 0.26, 5), 13);
  const nearTip = (back: number, aside: number): Point => [
    to[0] - dx * back - dy * aside,
    to[1] - dy * back + dx * aside,
  ];
  pen.lines([[...line.slice(0, -1), nearTip(head, 0)]], { stroke: color, width: head / 3.2 });
  pen.lines([[to, nearTip(head, head / 2), nearTip(head, -head / 2)]], { fill: color });
}
