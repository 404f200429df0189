import { Grid, randomMaze } from "@switchback/grid";
import { LimitError, type Random } from "@switchback/puzzle";
import { MAX_GENERATED_SIZE } from "./limits.ts";

/** A maze of `size` cells a side, made odd, with about one wall in ten opened so that there are many routes. */
export function generateMaze(random: Random, size = 141): string {
  if (size > MAX_GENERATED_SIZE)
    throw new LimitError("size", `a generated maze has at most ${MAX_GENERATED_SIZE} cells a side`);
  const side = Math.max(size, 5) | 1;
  const maze = randomMaze(side, side, random);
  for (const cell of maze.findAll("#")) {
    const partsTwoTiles = (maze.x(cell) + maze.y(cell)) % 2 === 1 && maze.neighbors(cell).length === 4;
    if (partsTwoTiles && random.chance(0.1)) maze.set(cell, ".");
  }
  maze.set(maze.cell(1, side - 2), "S");
  maze.set(maze.cell(side - 2, 1), "E");
  return maze.toString();
}

/** Scattered walls, with no border and with the two ends anywhere. */
export function sampleMaze(random: Random): string {
  const maze = new Grid(random.between(2, 9), random.between(1, 9));
  for (const cell of maze.cells()) if (random.chance(0.25)) maze.set(cell, "#");
  const [start, end] = random.shuffled(maze.cells());
  maze.set(start, "S");
  maze.set(end, "E");
  return maze.toString();
}
