import type { Point } from "@switchback/puzzle";

/** A place and time at which a piece turns, starts or stops. Between two it goes straight, at a steady pace. */
export type Waypoint = readonly [x: number, y: number, step: number];

/** A path as waypoints, so that its size follows what happens and not how long it takes. */
export type Route = readonly Waypoint[];

export function routeOf(path: readonly Point[]): Route {
  const route: Waypoint[] = [[path[0][0], path[0][1], 0]];
  for (let step = 1; step < path.length; step++) {
    const [x, y] = path[step];
    const before = path[step - 1];
    const after = path[step + 1] ?? path[step];
    if (x - before[0] !== after[0] - x || y - before[1] !== after[1] - y) route.push([x, y, step]);
  }
  return route;
}

/** The index of the last waypoint that is not after `time`. */
function lastPassed(route: Route, time: number): number {
  let low = 0;
  let high = route.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (route[middle][2] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Between two steps, the place is between two cells. */
export function placeAt(route: Route, time: number): Point {
  const index = lastPassed(route, time);
  const [x, y, step] = route[index];
  if (index === route.length - 1) return [x, y];
  const [nextX, nextY, nextStep] = route[index + 1];
  const duration = nextStep - step;
  return [x + ((nextX - x) * (time - step)) / duration, y + ((nextY - y) * (time - step)) / duration];
}

/** The corners of the line that a piece follows between two times, with both ends and no point twice running. */
export function trailOf(route: Route, from: number, to: number): Point[] {
  const passed = route.slice(lastPassed(route, from) + 1, lastPassed(route, to) + 1);
  const points = [placeAt(route, from), ...passed.map(([x, y]): Point => [x, y]), placeAt(route, to)];
  return points.filter((point, index) => index === 0 || !samePlace(point, points[index - 1]));
}

export function samePlace(first: Point, second: Point): boolean {
  return first[0] === second[0] && first[1] === second[1];
}
