import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import type { Picture } from "@switchback/puzzle";

/** How many blocks a crucible must go in a straight line before it turns or stops, and how many it may. */
export interface Crucible {
  least: number;
  most: number;
}

export const parseCity = (text: string): Grid => parseGrid(text, { allowed: "0123456789" });

/** A route has at least its two ends and every block at which it turns. */
export function drawRoute(city: Grid, route: Cell[]): Picture {
  return {
    title: "A route that loses the least heat",
    rows: city.rows(),
    goals: [{ at: city.point(city.size - 1), color: "red" }],
    pieces: [{ label: "C", color: "red", path: route.map((cell) => city.point(cell)) }],
  };
}
