export type { Corridor } from "./corridors.ts";
export {
  DIRECTIONS,
  DIRECTIONS_8,
  type Direction,
  type Direction8,
  directionOf,
  move,
  opposite,
  parseDirection,
  turnLeft,
  turnRight,
} from "./directions.ts";
export { Grid, type Terrain } from "./grid.ts";
export type { GridMoves } from "./grid-moves.ts";
export { hexDistance, hexMove, hexNeighbors } from "./hexagons.ts";
export { type PaddedGrid, padGrid } from "./padded-grid.ts";
export { parseGrid, parsePaddedGrid } from "./parse.ts";
export { add, manhattan, neighbors, type Point, type Point3, rotations, scale, subtract } from "./points.ts";
export { randomMaze } from "./random-maze.ts";
export { type Bounds, SparseGrid } from "./sparse-grid.ts";
export type { Cell, Link } from "./walks.ts";
