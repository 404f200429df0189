import fc from "fast-check";
import { expect, test } from "vitest";
import {
  DIRECTIONS,
  DIRECTIONS_8,
  directionOf,
  Grid,
  manhattan,
  move,
  opposite,
  parseDirection,
  parseGrid,
  turnLeft,
  turnRight,
} from "./index.ts";

function forAllGrids(check) {
  const grids = fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(fc.stringMatching(new RegExp(`^[a-e]{${width}}$`)), { minLength: 1, maxLength: 6 }));
  fc.assert(
    fc.property(
      grids,
      (rows) =>
        void check(
          parseGrid(rows.join("\n")),
          rows,
          [...rows.join("")].map((_, cell) => cell),
        ),
    ),
    { seed: 4 },
  );
}

const reversed = (row) => [...row].reverse().join("");
const clockwise = (rows) => [...rows[0]].map((_, x) => reversed(rows.map((row) => row[x])));

test("cells, points and characters agree", () => {
  forAllGrids((grid, rows, cells) => {
    for (const cell of cells) {
      const [x, y] = grid.point(cell);
      expect([grid.cell(x, y), grid.at(cell)]).toEqual([cell, rows[y][x]]);
    }
    const wanted = cells.filter((cell) => "eb".includes(rows.join("")[cell]));
    expect([grid.find("eb"), grid.findAll("eb")]).toEqual([wanted[0], wanted]);
  });
});

test("neighbours are the cells one step away, and never across an edge", () => {
  forAllGrids((grid, _, cells) => {
    for (const cell of cells) {
      const four = cells.filter((other) => manhattan(grid.point(cell), grid.point(other)) === 1);
      const eight = cells.filter(
        (other) => Math.max(Math.abs(grid.x(cell) - grid.x(other)), Math.abs(grid.y(cell) - grid.y(other))) === 1,
      );
      expect(grid.neighbors(cell).sort((a, b) => a - b)).toEqual(four);
      expect(grid.neighbors(cell, { diagonal: true }).sort((a, b) => a - b)).toEqual(eight);
      for (const direction of DIRECTIONS_8) {
        const point = move(grid.point(cell), direction);
        expect(grid.step(cell, direction)).toBe(grid.contains(...point) ? grid.cell(...point) : undefined);
      }
    }
  });
});

test("wrapping crosses every edge, clockwise from the top", () => {
  const grid = new Grid(4, 3);
  expect(grid.neighbors(0, { diagonal: true, wrap: true })).toEqual([8, 9, 1, 5, 4, 7, 3, 11]);
  expect(DIRECTIONS.map((direction) => grid.step(11, direction, { wrap: true }))).toEqual([7, 8, 3, 10]);
});

test("turns and mirrors match those of the rows", () => {
  forAllGrids((grid, rows) => {
    let expected = rows;
    for (let turns = -4; turns <= 4; turns++, expected = clockwise(expected)) {
      expect(grid.rotated(turns).rows()).toEqual(expected);
    }
    expect(grid.flipped("horizontal").rows()).toEqual(rows.map(reversed));
    expect(grid.flipped("vertical").rows()).toEqual(rows.toReversed());
    expect(grid.transposed().rows()).toEqual(clockwise(rows).map(reversed));
  });
});

test("a clone has cells of its own", () => {
  const grid = parseGrid("ab");
  const clone = grid.clone();
  clone.set(1, "c");
  expect([`${grid}`, `${clone}`]).toEqual(["ab", "ac"]);
});

test("directions turn and are read from symbols", () => {
  expect(DIRECTIONS.map(turnRight)).toEqual([..."RDLU"].map(directionOf));
  expect(DIRECTIONS.map(turnLeft)).toEqual([..."<^>v"].map(directionOf));
  expect(DIRECTIONS.map(opposite)).toEqual([..."SWNE"].map(directionOf));
  expect([..."^>v<."].map(directionOf)).toEqual(["up", "right", "down", "left", undefined]);
});

test("what is outside the grid or a byte throws", () => {
  const grid = new Grid(2, 2);
  expect(() => grid.cell(2, 0)).toThrow("2,0 is outside");
  expect(() => grid.at(4)).toThrow("4 is no cell");
  expect(() => grid.set(-1, "#")).toThrow("-1 is no cell");
  expect(() => grid.set(0, "█")).toThrow("Latin-1");
  expect(() => new Grid(2, 2, new Uint8Array(3))).toThrow("do not fill");
});

test("steps stop at the sides of a grid of any width", () => {
  for (let width = 1; width < 200; width++) {
    const grid = new Grid(width, 200);
    const stoppedCells = (direction) => grid.cells().filter((cell) => grid.step(cell, direction) === undefined);
    expect(stoppedCells("left").map((cell) => cell % width)).toEqual(Array(200).fill(0));
    expect(stoppedCells("right").map((cell) => cell % width)).toEqual(Array(200).fill(width - 1));
  }
});

test("a ray runs to the edge or its length", () => {
  const grid = new Grid(4, 3);
  expect([grid.ray(0, "down-right"), grid.ray(7, "left", 2), grid.ray(7, "right")]).toEqual([[5, 10], [6, 5], []]);
});

test("a promise that the input breaks is bad input, with its place", () => {
  const grid = parseGrid("S7.\nE.E");
  const fault = (message, line, column) => expect.objectContaining({ code: "BAD_INPUT", message, line, column });
  expect([grid.only("S"), grid.digit(1), grid.neighbor(1, "down"), parseDirection("v")]).toEqual([0, 7, 4, "down"]);
  expect(() => grid.only("ab")).toThrow(fault('the grid has no "a" or "b"', 1, undefined));
  expect(() => grid.only("E")).toThrow(fault('a second "E": the grid must have only one', 2, 3));
  expect(() => grid.digit(2)).toThrow(fault('unexpected ".": a digit belongs here', 1, 3));
  expect(() => grid.neighbor(3, "left")).toThrow(fault("a step left from here leaves the grid", 2, 1));
  expect(() => parseDirection("x")).toThrow('"x" is not one of');
  expect(() => grid.step(0, "north")).toThrow('"north" is no direction');
});
