import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import type { Picture } from "@switchback/puzzle";

export const STEP_SCORE = 1;
export const TURN_SCORE = 1000;

export interface Maze {
  grid: Grid;
  start: Cell;
  end: Cell;
}

export function parseMaze(text: string): Maze {
  const grid = parseGrid(text, { allowed: "#.SE" });
  return { grid, start: grid.only("S"), end: grid.only("E") };
}

/** A route names a tile again for each turn on it. */
export function drawRoute({ grid, end }: Maze, route: Cell[]): Picture {
  return {
    title: "A route with the lowest score",
    rows: grid.rows(),
    terrain: { "#": { solid: true } },
    goals: [{ at: grid.point(end), label: "E", color: "red" }],
    pieces: [{ label: "S", color: "red", path: route.map((cell) => grid.point(cell)) }],
  };
}

export function drawTiles({ grid }: Maze, tiles: Cell[]): Picture {
  return {
    title: `${tiles.length} tiles lie on the best routes`,
    rows: grid.rows(),
    marks: tiles.map((cell) => ({ at: grid.point(cell), color: "red" })),
  };
}
