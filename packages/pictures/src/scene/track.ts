import type { Piece, Point } from "@switchback/puzzle";
import { distance, type Polyline, withoutRepeats } from "./geometry.ts";

/** A place and time at which a piece turns, starts or stops. Between two it goes straight, at a steady pace. */
export type Waypoint = readonly [x: number, y: number, step: number];

/** A path as waypoints, so that its size follows what happens and not how long it takes. */
export type Track = readonly Waypoint[];

/** A bend's time is a multiple of this power of two, so that sums and differences of times are exact. */
const TIME_UNIT = 2 ** -20;

export function trackOf(path: Piece["path"], bends: Piece["bends"] = []): Track {
  const track: Waypoint[] = [[path[0][0], path[0][1], 0]];
  const isBent = (step: number): boolean => step < path.length && bends[step - 1]?.length > 0;
  for (let step = 1; step < path.length; step++) {
    const [x, y] = path[step];
    const before = path[step - 1];
    const after = path[step + 1] ?? path[step];
    if (isBent(step)) track.push(...timedBends([before, ...bends[step - 1], path[step]], step));
    const keepsPace = x - before[0] === after[0] - x && y - before[1] === after[1] - y;
    if (!keepsPace || isBent(step) || isBent(step + 1)) track.push([x, y, step]);
  }
  return track;
}

/** The inner corners of the line that a piece follows in one step, timed so that its speed is constant. */
function timedBends(line: Polyline, step: number): Waypoint[] {
  const corners = steadyTrack(line).slice(1, -1);
  return corners.map(([x, y, share]) => [x, y, step - 1 + Math.round(share / TIME_UNIT) * TIME_UNIT]);
}

/** Follows a line at a constant speed, from time 0 to time 1. */
export function steadyTrack(line: Polyline): Track {
  const corners = withoutRepeats(line);
  let length = 0;
  const covered = corners.map((corner, index) => (length += distance(corners[index - 1] ?? corner, corner)));
  return corners.map(([x, y], index) => [x, y, covered[index] / length]);
}

/** The index of the last waypoint that is not after `time`. */
function lastPassed(track: Track, time: number): number {
  let low = 0;
  let high = track.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (track[middle][2] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Between two steps, the place is between two cells. */
export function placeAt(track: Track, time: number): Point {
  const index = lastPassed(track, time);
  const [x, y, step] = track[index];
  if (index === track.length - 1) return [x, y];
  const [nextX, nextY, nextStep] = track[index + 1];
  const duration = nextStep - step;
  return [x + ((nextX - x) * (time - step)) / duration, y + ((nextY - y) * (time - step)) / duration];
}

/** The corners of the line that a piece follows between two times, with both ends and no point twice running. */
export function trailOf(track: Track, from: number, to: number): Point[] {
  const passed = track.slice(lastPassed(track, from) + 1, lastPassed(track, to) + 1);
  return withoutRepeats([placeAt(track, from), ...passed.map(([x, y]): Point => [x, y]), placeAt(track, to)]);
}
