export {
  DIRECTIONS,
  type Direction,
  directionOf,
  manhattan,
  move,
  opposite,
  type Point,
  turnLeft,
  turnRight,
} from "./directions.ts";
export { type Cell, Grid } from "./grid.ts";
export { parseGrid } from "./parse.ts";
export { type Bounds, SparseGrid } from "./sparse-grid.ts";
