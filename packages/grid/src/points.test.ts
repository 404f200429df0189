import { expect, test } from "vitest";
import { add, hexDistance, hexMove, hexNeighbors, manhattan, neighbors, rotations, scale, subtract } from "./index.ts";

test("arithmetic works in any one dimension, and gives no -0", () => {
  expect(add([1, 2, 3], scale([1, 0, -1], -2))).toEqual([-1, 2, 5]);
  expect(scale(subtract([4, 2], [1, 2]), -1)).toEqual([-3, 0]);
  for (const combine of [add, subtract, manhattan]) expect(() => combine([1, 2], [1, 2, 3])).toThrow("dimension");
});

test.each([2, 3, 4])("the neighbours in %i dimensions are all the distinct points one step away", (dimension) => {
  const point = [5, -1, 0, 2].slice(0, dimension);
  const straight = neighbors(point);
  const all = neighbors(point, { diagonal: true });
  expect([straight.length, new Set(straight.map(String)).size]).toEqual([2 * dimension, 2 * dimension]);
  expect([all.length, new Set(all.map(String)).size]).toEqual([3 ** dimension - 1, 3 ** dimension - 1]);
  for (const next of straight) expect(manhattan(point, next)).toBe(1);
  for (const next of all) expect(Math.max(...subtract(point, next).map(Math.abs))).toBe(1);
});

test("neighbours come axis by axis, in the plane as in space", () => {
  for (const options of [undefined, { diagonal: true }]) {
    const flat = neighbors([5, 7, 0], options).filter(([, , z]) => z === 0);
    expect(neighbors([5, 7], options)).toEqual(flat.map(([x, y]) => [x, y]));
  }
  expect(neighbors([5, 7], { diagonal: true }).join(" ")).toBe("4,7 6,7 5,6 5,8 4,6 4,8 6,6 6,8");
});

test("the rotations are the 24 turns of space with no mirror, each the same for every point", () => {
  const [xs, ys, zs] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => rotations(axis));
  const turned = rotations([2, -3, 5]);
  expect([turned[0], new Set(turned.map(String)).size, turned.length]).toEqual([[2, -3, 5], 24, 24]);
  for (const [turn, point] of turned.entries()) {
    const [[a, b, c], [d, e, f]] = [xs[turn], ys[turn]];
    expect(zs[turn]).toEqual([b * f - c * e + 0, c * d - a * f + 0, a * e - b * d + 0]);
    expect(point).toEqual(add(add(scale(xs[turn], 2), scale(ys[turn], -3)), scale(zs[turn], 5)));
  }
});

test("in the plane they are the quarter turns, clockwise, and other dimensions are refused", () => {
  expect(rotations([1, 0])).toEqual([
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
  for (const point of [[1], [1, 2, 3, 4]]) expect(() => rotations(point)).toThrow("2 or 3 coordinates");
});

test("the distance between hexagons is that of a breadth-first search", () => {
  const seen = new Map([["2,-1", { hexagon: [2, -1], steps: 0 }]]);
  for (const { hexagon, steps } of seen.values()) {
    expect(hexDistance([2, -1], hexagon)).toBe(steps);
    for (const next of steps < 4 ? hexNeighbors(hexagon) : []) {
      if (!seen.has(`${next}`)) seen.set(`${next}`, { hexagon: next, steps: steps + 1 });
    }
  }
  expect(seen.size).toBe(61);
});

test.each([
  ["pointy", "ne e se sw w nw", "n"],
  ["flat", "ne se s sw nw n", "e"],
])("with %s tops, a step is the sum of the steps on either side of it", (top, compass, foreign) => {
  const names = compass.split(" ");
  for (const [index, name] of names.entries()) {
    const detour = hexMove(hexMove([3, 4], names.at(index - 1), top), names[(index + 1) % 6], top);
    expect(hexMove([3, 4], name.toUpperCase(), top)).toEqual(detour);
  }
  expect(() => hexMove([0, 0], foreign, top)).toThrow(`"${foreign}" is not one of ${compass}`);
});
