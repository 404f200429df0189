import fc from "fast-check";
import { expect, test } from "vitest";
import { SparseGrid } from "./index.ts";

test("it behaves as a Map keyed by the point's text", () => {
  const coordinate = fc.constantFrom(-(2 ** 40), -1, -0, 0, 1, 2 ** 40);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.tuple(coordinate, coordinate), fc.option(fc.nat())), { size: "medium" }),
      (changes) => {
        const grid = new SparseGrid();
        const model = new Map();
        for (const [point, value] of changes) {
          expect([grid.has(point), grid.get(point)]).toEqual([model.has(`${point}`), model.get(`${point}`)]);
          if (value === null) expect(grid.delete(point)).toBe(model.delete(`${point}`));
          else expect(grid.set(point, value).size).toBe(model.set(`${point}`, value).size);
        }
        expect(new Map([...grid].map(([point, value]) => [`${point}`, value]))).toEqual(model);
      },
    ),
    { seed: 4 },
  );
});

test("bounds and printing follow what is there now", () => {
  const grid = new SparseGrid([
    [[-1, 5], "a"],
    [[1, 6], "b"],
  ]);
  expect(`${grid}`).toBe("a..\n..b");
  grid.delete([-1, 5]);
  expect(grid.bounds()).toEqual({ left: 1, top: 6, right: 1, bottom: 6 });
  grid.delete([1, 6]);
  expect([grid.bounds(), `${grid}`]).toEqual([undefined, ""]);
});
