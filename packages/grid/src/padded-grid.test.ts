import fc from "fast-check";
import { expect, test } from "vitest";
import { grids } from "./grids.fixture.ts";
import { DIRECTIONS, DIRECTIONS_8, move, padGrid, parseGrid, parsePaddedGrid } from "./index.ts";

test("a padded grid has the grid's points, and the border one step outside them", () => {
  fc.assert(
    fc.property(grids("ab."), fc.constantFrom("\n", "\r\n"), (grid, lineEnd) => {
      const padded = padGrid(grid, "#");
      expect(parsePaddedGrid(grid.rows().join(lineEnd) + lineEnd, "#", { allowed: "ab." })).toEqual(padded);
      expect(padded.unpadded()).toEqual(grid);
      for (const point of grid.cells().map((cell) => grid.point(cell))) {
        const cell = padded.cell(...point);
        expect(padded.point(cell)).toEqual(point);
        const offsets = DIRECTIONS_8.map((direction) => move([0, 0], direction)).map(([x, y]) => y * padded.stride + x);
        expect(offsets.map((offset) => String.fromCharCode(padded.codes[cell + offset]))).toEqual(
          DIRECTIONS_8.map((direction) => grid.get(...move(point, direction)) ?? "#"),
        );
        expect(padded.offsets).toEqual(DIRECTIONS.map((direction) => offsets[DIRECTIONS_8.indexOf(direction)]));
      }
    }),
    { seed: 4 },
  );
});

test("it refuses what parseGrid refuses, the border's character included, and a point outside", () => {
  expect(() => parsePaddedGrid("..\n.#", "#", { allowed: "." })).toThrow(
    expect.objectContaining({ line: 2, column: 2 }),
  );
  expect(() => padGrid(parseGrid("ab"), "#").cell(2, 0)).toThrow("2,0 is outside");
});
