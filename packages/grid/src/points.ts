// Points are plain arrays, so they are search states and `ValueSet` members as they stand.

import { shown } from "./errors.ts";

/** Counted from the top left, so y grows downwards. */
export type Point = readonly [x: number, y: number];

export type Point3 = readonly [x: number, y: number, z: number];

/** A point of any dimension. The `[]` makes TypeScript infer a tuple from a literal such as `[1, 2]`. */
type Coordinates = readonly number[] | [];

/** As many coordinates as `P` has. */
type Like<P extends Coordinates> = { -readonly [Axis in keyof P]: number };

export function add<P extends Coordinates>(a: P, b: Coordinates): Like<P> {
  expectSameDimension(a, b);
  const sum = copyOf(a);
  for (let axis = 0; axis < a.length; axis++) sum[axis] += b[axis];
  return sum as Like<P>;
}

export function subtract<P extends Coordinates>(a: P, b: Coordinates): Like<P> {
  expectSameDimension(a, b);
  const difference = copyOf(a);
  for (let axis = 0; axis < a.length; axis++) difference[axis] -= b[axis];
  return difference as Like<P>;
}

export function scale<P extends Coordinates>(point: P, factor: number): Like<P> {
  // Adding 0 turns -0 into 0.
  return point.map((coordinate) => coordinate * factor + 0) as Like<P>;
}

export function manhattan(a: readonly number[], b: readonly number[]): number {
  expectSameDimension(a, b);
  let distance = 0;
  for (let axis = 0; axis < a.length; axis++) distance += Math.abs(a[axis] - b[axis]);
  return distance;
}

/** The points that differ by 1 along one axis, or with `diagonal` along any number of axes. */
export function neighbors<P extends Coordinates>(point: P, options?: { diagonal?: boolean }): Like<P>[] {
  if (point.length === 2) return neighborsInPlane(point[0], point[1], options?.diagonal) as Like<P>[];
  const points: number[][] = [];
  for (let axis = 0; axis < point.length; axis++) {
    const earlier = options?.diagonal ? points.length : 0;
    points.push(shifted(point, axis, -1), shifted(point, axis, 1));
    for (let index = 0; index < earlier; index++) {
      points.push(shifted(points[index], axis, -1), shifted(points[index], axis, 1));
    }
  }
  return points as Like<P>[];
}

/** A point's 4 turns in the plane, clockwise, or its 24 in space. The first is no turn, and the order is always the same. */
// biome-ignore format: one line for each list
export function rotations<P extends Coordinates>(point: P): Like<P>[] {
  const quarterTurns = (x: number, y: number, ...rest: number[]): number[][] =>
    [[x, y], [0 - y, x], [0 - x, 0 - y], [y, 0 - x]].map((turned) => [...turned, ...rest]);
  const [x, y, z] = point as readonly number[];
  if (point.length === 2) return quarterTurns(x, y) as Like<P>[];
  if (point.length !== 3) throw new RangeError(`a point to rotate has 2 or 3 coordinates, and [${point}] has not`);
  // Each of the six half-axes becomes z in turn. Subtracting from 0 never gives -0.
  const facings = [[x, y, z], [y, z, x], [z, x, y]].flatMap(([a, b, c]) => [[a, b, c], [b, a, 0 - c]]);
  return facings.flatMap(([a, b, c]) => quarterTurns(a, b, c)) as Like<P>[];
}

// Here and in `copyOf`, a literal is several times as fast as a copy.
// biome-ignore format: one line for each list
function neighborsInPlane(x: number, y: number, diagonal: boolean | undefined): number[][] {
  if (!diagonal) return [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
  return [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1], [x - 1, y - 1], [x - 1, y + 1], [x + 1, y - 1], [x + 1, y + 1]];
}

function copyOf(point: readonly number[]): number[] {
  if (point.length === 2) return [point[0], point[1]];
  if (point.length === 3) return [point[0], point[1], point[2]];
  return point.length === 4 ? [point[0], point[1], point[2], point[3]] : point.slice();
}

function shifted(point: readonly number[], axis: number, distance: number): number[] {
  const copy = copyOf(point);
  copy[axis] += distance;
  return copy;
}

function expectSameDimension(a: readonly number[], b: readonly number[]): void {
  if (a.length !== b.length) throw new RangeError(`the points [${a}] and [${b}] differ in dimension`);
}

/** Code that reads only x and y would otherwise drop a third coordinate. */
export function expectPlanar(point: readonly number[]): void {
  if (point.length !== 2) throw new RangeError(`a point in the plane is [x, y], not ${shown(point)}`);
}

/** Says why a grid has no cell at a point. */
export function pointError(x: number, y: number, grid: { width: number; height: number }): RangeError {
  const isWhole = Number.isInteger(x) && Number.isInteger(y);
  const fault = isWhole ? `outside the ${grid.width} by ${grid.height} grid` : "no integer point";
  return new RangeError(`${shown(x)},${shown(y)} is ${fault}`);
}
