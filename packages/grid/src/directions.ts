export type Direction = "up" | "right" | "down" | "left";

/** Counted from the top left, so y grows downwards. */
export type Point = readonly [x: number, y: number];

/** Clockwise from the top. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

export const OFFSETS: Readonly<Record<Direction, Point>> = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

const FOUR: readonly Point[] = DIRECTIONS.map((direction) => OFFSETS[direction]);
const EIGHT: readonly Point[] = FOUR.flatMap(([x, y]): Point[] => [
  [x, y],
  [x - y, y + x],
]);

/** The steps to a cell's neighbours, clockwise from the top. */
export function neighborOffsets(diagonal: boolean): readonly Point[] {
  return diagonal ? EIGHT : FOUR;
}

const SYMBOLS: ReadonlyMap<string, Direction> = new Map(
  ["^>v<", "URDL", "NESW"].flatMap((symbols) => DIRECTIONS.map((direction, index) => [symbols[index], direction])),
);

/** Reads one of `^>v<`, `URDL` or `NESW`. */
export function directionOf(symbol: string): Direction | undefined {
  return SYMBOLS.get(symbol);
}

function turn(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];
}

export function turnRight(direction: Direction): Direction {
  return turn(direction, 1);
}

export function opposite(direction: Direction): Direction {
  return turn(direction, 2);
}

export function turnLeft(direction: Direction): Direction {
  return turn(direction, 3);
}

export function move([x, y]: Point, direction: Direction, distance = 1): Point {
  const [dx, dy] = OFFSETS[direction];
  return [x + dx * distance, y + dy * distance];
}

export function manhattan([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.abs(x1 - x2) + Math.abs(y1 - y2);
}
