import { expect, test } from "vitest";
import { Grid, hexDistance, move, opposite, padGrid, parseGrid, SparseGrid, turnLeft, turnRight } from "./index.ts";

const grid = new Grid(4, 4);

test.each([
  ["no integer point", () => grid.cell(0, 0.5)],
  ["no integer point", () => padGrid(grid, "#").cell(0, 0.5)],
  ["16 is no cell", () => grid.x(16)],
  ["-1 is no cell", () => grid.y(-1)],
  ["5.5 is no cell", () => grid.step(5.5, "up")],
  ["16 is no cell", () => grid.step(16, "up")],
  ["5.5 is no cell", () => grid.neighbors(5.5)],
  ["[1, 1] is no cell", () => grid.neighbors([1, 1])],
  ["bigint", () => grid.at(1n)],
  ["1.5 cells long", () => grid.ray(0, "right", 1.5)],
  ["a flip is", () => grid.flipped("x")],
  ["cannot be diagonal", () => grid.corridors([0], { diagonal: true })],
  ["past the limit", () => new Grid(2 ** 16, 2 ** 15)],
  ["can be turned", () => turnLeft("up-left")],
  ["can be turned", () => turnRight("^")],
  ["can be turned", () => opposite(undefined)],
  ["[x, y]", () => move([1, 2, 3], "up")],
  ["[x, y]", () => new SparseGrid().set([1, 2, 3], "#")],
  ["[x, y]", () => hexDistance([0, 0], [1, 2, 3])],
  ["[x, y]", () => grid.distancesFromPoint([1, 2, 3])],
  ["maxSide must be", () => parseGrid("a", { maxSide: NaN })],
])("refusal %#: %s", (message, call) => {
  expect(call).toThrow(message);
});

test("a one-way rule joins regions whichever way it points", () => {
  for (const canStep of [(a, b) => a < b, (a, b) => a > b]) {
    expect(parseGrid("abc").regions({ canStep })).toEqual([[0, 1, 2]]);
  }
});
