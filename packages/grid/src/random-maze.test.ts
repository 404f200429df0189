import fc from "fast-check";
import { expect, test } from "vitest";
import { randomMaze } from "./index.ts";

test("a random maze is a tree inside a wall, and reaches every odd point", () => {
  const side = fc.integer({ min: 1, max: 6 });
  const property = fc.property(side, side, fc.infiniteStream(fc.nat()), (across, down, numbers) => {
    const maze = randomMaze(2 * across + 1, 2 * down + 1, { below: (bound) => numbers.next().value % bound });
    const open = maze.findAll(".");
    expect(open.filter((cell) => maze.x(cell) % 2 === 1 && maze.y(cell) % 2 === 1)).toHaveLength(across * down);
    expect(open).toHaveLength(2 * across * down - 1);
    expect(open.every((cell) => maze.neighbors(cell).length === 4)).toBe(true);
    expect(maze.regions({ walls: "#" })).toHaveLength(1);
  });
  fc.assert(property, { seed: 1 });
  expect(() => randomMaze(4, 5, { below: () => 0 })).toThrow("odd");
});
