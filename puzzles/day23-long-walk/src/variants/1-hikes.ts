import type { Context, Outcome } from "@switchback/puzzle";
import { depthFirst } from "@switchback/search";
import { type Hike, type Trails, terrainOf } from "../trails.ts";

/** Follows every hike that never treads on a cell twice, and keeps the longest. */
export function byHikes({ grid, start, end, slopes }: Trails, { report }: Context): Outcome<Hike> {
  const hikes = depthFirst({ start, moves: grid.moves(terrainOf(grid, slopes)), allPaths: true, progress: report });
  let longest: number[] = [];
  for (const cell of hikes) {
    if (cell !== end) continue;
    if (hikes.depth >= longest.length) longest = hikes.path;
    hikes.skip();
  }
  if (longest.length === 0) return undefined;
  return { answer: longest.length - 1, solution: () => longest.map((cell) => grid.point(cell)) };
}
