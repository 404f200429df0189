import type { Direction, Point } from "@switchback/grid";

/** The robots, in the order of a game ID. */
export const COLORS = ["red", "green", "blue", "yellow", "silver"] as const;

/** Some editions' fifth robot is black instead of silver. */
export const COLOR_NAMES = [...COLORS, "black"] as const;
export type Color = (typeof COLOR_NAMES)[number];

/** `y * width + x`, counted from the top left. */
export type Cell = number;

/** A side of a cell, or the heading towards it: an index into the grid package's `DIRECTIONS`. */
export type Side = number;
export const UP: Side = 0;
export const RIGHT: Side = 1;
export const DOWN: Side = 2;
export const LEFT: Side = 3;
export const SIDES: readonly Side[] = [UP, RIGHT, DOWN, LEFT];

/** A barrier across a cell. A robot of its colour passes through, and any other is deflected by a right angle. */
export interface Diagonal {
  /** As seen on screen. */
  readonly slant: "/" | "\\";
  readonly color: Color;
}

export type Diagonals = ReadonlyMap<Cell, Diagonal>;
const NO_DIAGONALS: Diagonals = new Map();

export interface Board {
  readonly width: number;
  readonly height: number;
  /** For each cell, one bit for each walled side. The border is walled, and both cells beside a wall have it. */
  readonly walls: Uint8Array;
  readonly diagonals: Diagonals;
}

export interface Robot {
  readonly color: Color;
  readonly cell: Cell;
}

export interface Game {
  readonly board: Board;
  readonly robots: readonly Robot[];
  /** The cell to stop on, and the robot that must. The wildcard takes `any`. */
  readonly goal: { readonly cell: Cell; readonly color: Color | "any" };
  /** A robot that may finish must not stop on the goal until it has moved along both axes. */
  readonly mustRicochet: boolean;
  /** No robot may set off in the direction opposite to that of its own last move. */
  readonly noRebounds: boolean;
  /** Asks for every optimal solution instead of one. */
  readonly listsAll?: boolean;
  /** The number of moves that an ASP instance asks about. */
  readonly planLength?: number;
  /** How many diagonals the printed tiles of this game have and its board lacks. */
  readonly diagonalsLeftOut?: number;
}

export interface Move {
  readonly robot: Color;
  readonly direction: Direction;
}

export function facing(side: Side): Side {
  return side ^ 2;
}

/** The heading with which a robot leaves a diagonal's cell. `/` swaps up with right, and `\` swaps up with left. */
export function headingAfter({ slant, color }: Diagonal, robot: Color, heading: Side): Side {
  if (robot === color) return heading;
  return slant === "/" ? heading ^ 1 : heading ^ 3;
}

export function hasWall(board: Board, cell: Cell, side: Side): boolean {
  return (board.walls[cell] & (1 << side)) !== 0;
}

/** What one step towards a side adds to a cell. */
export function stride(board: Board, side: Side): number {
  const length = side === UP || side === DOWN ? board.width : 1;
  return side === UP || side === LEFT ? -length : length;
}

export function pointOf(board: Pick<Board, "width">, cell: Cell): Point {
  return [cell % board.width, Math.floor(cell / board.width)];
}

export function mayFinish(game: Game, color: Color): boolean {
  return game.goal.color === "any" || game.goal.color === color;
}

export function finisherCount(game: Game): number {
  return game.goal.color === "any" ? game.robots.length : 1;
}

/** Completes a list of walls in place: adds the border, and gives each wall to both of its cells. */
export function enclose(width: number, height: number, walls: Uint8Array, diagonals: Diagonals = NO_DIAGONALS): Board {
  const eastward = 1 << RIGHT;
  const westward = 1 << LEFT;
  const northward = 1 << UP;
  const southward = 1 << DOWN;
  // Wrapping around makes each border the far side of the opposite one.
  for (let cell = 0; cell < walls.length; cell++) {
    const isFirstColumn = cell % width === 0;
    const before = isFirstColumn ? cell + width - 1 : cell - 1;
    const above = cell < width ? cell + walls.length - width : cell - width;
    if (isFirstColumn || walls[cell] & westward || walls[before] & eastward) {
      walls[cell] |= westward;
      walls[before] |= eastward;
    }
    if (cell < width || walls[cell] & northward || walls[above] & southward) {
      walls[cell] |= northward;
      walls[above] |= southward;
    }
  }
  return { width, height, walls, diagonals };
}
