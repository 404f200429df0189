import { type Board, DOWN, LEFT, RIGHT, UP } from "./game.ts";

/** At `4 * cell + side`, where a slide from that cell towards that side ends if no robot is in the way. */
export type Stops = Int32Array;

/** A slide that meets no wall at once ends where the next cell's does, so one sweep each way finds them all. */
export function wallStops({ width, walls }: Board): Stops {
  const stops = new Int32Array(4 * walls.length);
  for (let cell = 0, mirror = walls.length - 1; mirror >= 0; cell++, mirror--) {
    stops[4 * cell + UP] = walls[cell] & (1 << UP) ? cell : stops[4 * (cell - width) + UP];
    stops[4 * cell + LEFT] = walls[cell] & (1 << LEFT) ? cell : stops[4 * (cell - 1) + LEFT];
    stops[4 * mirror + DOWN] = walls[mirror] & (1 << DOWN) ? mirror : stops[4 * (mirror + width) + DOWN];
    stops[4 * mirror + RIGHT] = walls[mirror] & (1 << RIGHT) ? mirror : stops[4 * (mirror + 1) + RIGHT];
  }
  return stops;
}
