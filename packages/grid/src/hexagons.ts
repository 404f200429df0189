// A hexagon is a `Point` in axial coordinates: the two axes are 60 degrees apart, so points add and scale as usual.

import { GridError } from "./errors.ts";
import { expectPlanar, type Point } from "./points.ts";

/** Whether a hexagon has a corner or a side at its top. */
type Top = "pointy" | "flat";

/** Clockwise. */
const STEPS: readonly Point[] = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];

const NAMES: Readonly<Record<Top, readonly string[]>> = {
  pointy: ["ne", "e", "se", "sw", "w", "nw"],
  flat: ["ne", "se", "s", "sw", "nw", "n"],
};

/** The next hexagon in a compass direction such as "ne", in either letter case. */
export function hexMove(hexagon: Point, direction: string, top: Top): Point {
  const [q, r] = axial(hexagon);
  const index = NAMES[top].indexOf(direction.toLowerCase());
  if (index < 0) throw new GridError(`${JSON.stringify(direction)} is not one of ${NAMES[top].join(" ")}`);
  return [q + STEPS[index][0], r + STEPS[index][1]];
}

/** The six hexagons around one, clockwise from the north-east. */
export function hexNeighbors(hexagon: Point): Point[] {
  const [q, r] = axial(hexagon);
  return STEPS.map((step) => [q + step[0], r + step[1]]);
}

/** The fewest steps between two hexagons. */
export function hexDistance(a: Point, b: Point): number {
  const [q1, r1] = axial(a);
  const [q2, r2] = axial(b);
  return Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 + r1 - q2 - r2));
}

function axial(hexagon: Point): Point {
  expectPlanar(hexagon);
  return hexagon;
}
