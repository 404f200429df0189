// A scene as it travels within a page: a bit for each cell, and three small numbers for each turn of a piece.

import type { Route, Waypoint } from "./route.ts";
import type { Actor, Scene } from "./scene.ts";

export interface Replay extends Omit<Scene, "solid" | "actors"> {
  /** What `packSolid` returns, in base 64. */
  solid: string;
  /** Each route is flattened, with every number written as its change since the waypoint before. */
  actors: (Omit<Actor, "route"> & { route: number[] })[];
}

export function packRoute(route: Route): number[] {
  return route.flatMap((waypoint, index) => waypoint.map((value, axis) => value - (route[index - 1]?.[axis] ?? 0)));
}

export function unpackReplay(replay: Replay): Scene {
  const actors = replay.actors.map((actor) => ({ ...actor, route: unpackRoute(actor.route) }));
  return { ...replay, actors, solid: unpackSolid(replay) };
}

function unpackRoute(changes: readonly number[]): Route {
  const route: Waypoint[] = [];
  for (let index = 0; index < changes.length; index += 3) {
    const [x, y, step] = route.at(-1) ?? [0, 0, 0];
    route.push([x + changes[index], y + changes[index + 1], step + changes[index + 2]]);
  }
  return route;
}

function unpackSolid({ solid, width, height }: Replay): Uint8Array {
  const bytes = atob(solid);
  const stride = bytes.length / height;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      cells[y * width + x] = (bytes.charCodeAt(y * stride + (x >> 3)) >> (7 - (x & 7))) & 1;
  }
  return cells;
}
