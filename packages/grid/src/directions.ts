// Directions are strings, which the engine compares by address. So a `switch` on one is a few comparisons, where
// `table[direction]` would be a hash lookup.

import { GridError, shown } from "./errors.ts";
import { expectPlanar, type Point } from "./points.ts";

export type Direction = "up" | "right" | "down" | "left";

export type Direction8 = Direction | "up-right" | "down-right" | "down-left" | "up-left";

/** Clockwise from the top. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

/** Clockwise from the top, with the diagonals. */
export const DIRECTIONS_8: readonly Direction8[] = [
  "up",
  "up-right",
  "right",
  "down-right",
  "down",
  "down-left",
  "left",
  "up-left",
];

const SYMBOLS: ReadonlyMap<string, Direction> = new Map(
  ["^>v<", "URDL", "NESW"].flatMap((symbols) => DIRECTIONS.map((direction, index) => [symbols[index], direction])),
);

/** Reads one of `^>v<`, `URDL` or `NESW`. */
export function directionOf(symbol: string): Direction | undefined {
  return SYMBOLS.get(symbol);
}

/** As `directionOf`, where any other symbol is bad input. */
export function parseDirection(symbol: string): Direction {
  const direction = SYMBOLS.get(symbol);
  if (direction === undefined) throw new GridError(`${JSON.stringify(symbol)} is not one of ^>v<, URDL or NESW`);
  return direction;
}

export function turnRight(direction: Direction): Direction {
  if (direction === "up") return "right";
  if (direction === "right") return "down";
  if (direction === "down") return "left";
  return direction === "left" ? "up" : refuseTurn(direction);
}

export function opposite(direction: Direction): Direction {
  if (direction === "up") return "down";
  if (direction === "right") return "left";
  if (direction === "down") return "up";
  return direction === "left" ? "right" : refuseTurn(direction);
}

export function turnLeft(direction: Direction): Direction {
  if (direction === "up") return "left";
  if (direction === "right") return "up";
  if (direction === "down") return "right";
  return direction === "left" ? "down" : refuseTurn(direction);
}

function refuseTurn(direction: unknown): never {
  throw new TypeError(`only up, right, down and left can be turned, not ${shown(direction)}`);
}

export function move(point: Point, direction: Direction8, distance = 1): Point {
  expectPlanar(point);
  const x = point[0];
  const y = point[1];
  switch (direction) {
    case "up":
      return [x, y - distance];
    case "right":
      return [x + distance, y];
    case "down":
      return [x, y + distance];
    case "left":
      return [x - distance, y];
    case "up-right":
      return [x + distance, y - distance];
    case "down-right":
      return [x + distance, y + distance];
    case "down-left":
      return [x - distance, y + distance];
    case "up-left":
      return [x - distance, y - distance];
    default:
      throw new TypeError(`${JSON.stringify(direction)} is no direction`);
  }
}
