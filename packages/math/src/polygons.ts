// A polygon is its corners in order, either way round, at integer points. Its sides do not cross.

import { abs, gcd } from "./divisibility.ts";
import { toBigInt } from "./exact.ts";

type Corners = readonly (readonly number[])[];

/** The area inside a polygon, by the shoelace formula. It is whole, or ends in a half. */
export function polygonArea(corners: Corners): number {
  const doubled = doubledArea(corners);
  const area = Number(doubled) / 2;
  if (area > Number.MAX_SAFE_INTEGER || BigInt(2 * area) !== doubled) {
    throw new RangeError(`the area, half of ${doubled}, is too large for a number to hold exactly`);
  }
  return area;
}

/** How many integer points lie strictly inside a polygon, by Pick's theorem, and how many on its sides. */
export function latticePoints(corners: Corners): { inside: number; boundary: number } {
  const doubled = doubledArea(corners);
  if (doubled === 0n) throw new RangeError("the polygon encloses no area");
  const boundary = sidesOf(corners).reduce((total, [x1, y1, x2, y2]) => total + gcd(x2 - x1, y2 - y1), 0n);
  const inside = (doubled - boundary) / 2n + 1n;
  if (inside + boundary > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`the polygon covers ${inside + boundary} points, which is past 2^53`);
  }
  return { inside: Number(inside), boundary: Number(boundary) };
}

function doubledArea(corners: Corners): bigint {
  return abs(sidesOf(corners).reduce((total, [x1, y1, x2, y2]) => total + x1 * y2 - x2 * y1, 0n));
}

function sidesOf(corners: Corners): bigint[][] {
  const odd = corners.find((corner) => corner.length !== 2);
  if (odd !== undefined) throw new RangeError(`a corner is [x, y], not [${odd.join(", ")}]`);
  return corners.map(([x1, y1], index) => {
    const [x2, y2] = corners[(index + 1) % corners.length];
    return [x1, y1, x2, y2].map(toBigInt);
  });
}
