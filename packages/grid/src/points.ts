// Points are plain arrays, so they are search states and `ValueSet` members as they stand.

/** Counted from the top left, so y grows downwards. */
export type Point = readonly [x: number, y: number];

export type Point3 = readonly [x: number, y: number, z: number];

/** A point of any dimension. The `[]` makes TypeScript infer a tuple from a literal such as `[1, 2]`. */
type Coordinates = readonly number[] | [];

/** As many coordinates as `P` has. */
type Like<P extends Coordinates> = { -readonly [Axis in keyof P]: number };

export function add<P extends Coordinates>(a: P, b: Coordinates): Like<P> {
  expectSameDimension(a, b);
  return a.map((coordinate, axis) => coordinate + b[axis]) as Like<P>;
}

export function subtract<P extends Coordinates>(a: P, b: Coordinates): Like<P> {
  expectSameDimension(a, b);
  return a.map((coordinate, axis) => coordinate - b[axis]) as Like<P>;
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
  const points: (readonly number[])[] = [point];
  for (let axis = 0; axis < point.length; axis++) {
    const sources = options?.diagonal ? points.length : 1;
    for (let index = 0; index < sources; index++) {
      points.push(shifted(points[index], axis, -1), shifted(points[index], axis, 1));
    }
  }
  return points.slice(1) as Like<P>[];
}

function shifted(point: readonly number[], axis: number, distance: number): number[] {
  const copy = point.slice();
  copy[axis] += distance;
  return copy;
}

function expectSameDimension(a: readonly number[], b: readonly number[]): void {
  if (a.length !== b.length) throw new RangeError(`the points [${a}] and [${b}] differ in dimension`);
}
