// Points, and polylines given by their corners.

import type { Point } from "@switchback/puzzle";

export type Polyline = readonly Point[];

export function samePlace(first: Point, second: Point): boolean {
  return first[0] === second[0] && first[1] === second[1];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function withoutRepeats(line: Polyline): Point[] {
  return line.filter((point, index) => index === 0 || !samePlace(point, line[index - 1]));
}

export function segmentsOf(line: Polyline): [from: Point, to: Point][] {
  return line.slice(1).map((to, index) => [line[index], to]);
}

/** The cells of a straight line, with both ends. */
export function cellsBetween([x, y]: Point, [endX, endY]: Point): Point[] {
  const length = Math.max(Math.abs(endX - x), Math.abs(endY - y));
  return Array.from({ length: length + 1 }, (_, index) => {
    const share = index / (length || 1);
    return [Math.round(x + (endX - x) * share), Math.round(y + (endY - y) * share)];
  });
}
