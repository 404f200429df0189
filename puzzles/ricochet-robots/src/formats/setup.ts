// The checks that every format needs, so that each reader has only its own syntax to deal with.

import type { Point } from "@switchback/grid";
import { LimitError, type ParseError } from "@switchback/puzzle";
import { type Board, type Cell, COLOR_NAMES, COLORS, type Color, type Game, type Robot } from "../rules/game.ts";
import { MAX_CELLS } from "../rules/limits.ts";
import { looksLikeLink } from "./link.ts";

/** A robot or goal as the input gives it. */
export interface Placement {
  readonly color: string;
  readonly at: Point;
  /** An error that names the field and the line which this came from. */
  readonly fault: (cause: string) => ParseError;
}

export const FORMATS =
  "a drawn board, a game ID, JSON with width, height, walls, robots and goal, ASP facts, a DriftingDroids saved board, or a link to the page";

export function checkSize(width: number, height: number): void {
  if (width * height > MAX_CELLS) {
    throw new LimitError("size", `a board of ${width} by ${height} has more than the ${MAX_CELLS} cells allowed`);
  }
}

export function setUp(board: Board, placements: readonly Placement[], target: Placement): Game {
  const robots: Robot[] = [];
  for (const placement of placements) {
    const color = colorOf(placement);
    const cell = cellAt(board, placement);
    for (const other of robots) {
      if (other.color === color) throw placement.fault(`there are two ${color} robots`);
      if (other.cell === cell) throw placement.fault(`the ${other.color} and ${color} robots are on the same cell`);
    }
    if (board.diagonals.has(cell)) throw placement.fault(`the ${color} robot is on a diagonal`);
    if (robots.length === COLORS.length) throw placement.fault(`a game has at most ${COLORS.length} robots`);
    robots.push({ color, cell });
  }
  const color = target.color.toLowerCase() === "any" ? "any" : colorOf(target);
  if (!robots.some((robot) => color === "any" || robot.color === color)) {
    throw target.fault(`the goal is for ${color === "any" ? "any" : `the ${color}`} robot, but there is none`);
  }
  return { board, robots, goal: { cell: cellAt(board, target), color }, mustRicochet: false, noRebounds: false };
}

export function colorOf({ color, fault }: Omit<Placement, "at">): Color {
  const name = color.toLowerCase();
  const known = COLOR_NAMES.find((each) => each === name);
  if (known === undefined) throw fault(`${quoted(color)} is not one of the robots: ${COLOR_NAMES.join(", ")}`);
  return known;
}

export function cellAt(
  { width, height }: Pick<Board, "width" | "height">,
  { at, fault }: Omit<Placement, "color">,
): Cell {
  const [x, y] = at;
  if (x < 0 || x >= width || y < 0 || y >= height) throw fault(`the cell is off the ${width} by ${height} board`);
  return y * width + x;
}

/** The result of some reading, unless that throws. */
export function orUndefined<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A piece of the input, made short and safe for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 30 ? `${text.slice(0, 30)}…` : text);
}

/** The line, from 1, on which an offset into a text falls. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

export function isComment(line: string): boolean {
  return /^\s*(#|\/\/)/.test(line) && !looksLikeLink(line);
}

/** Text that was copied from a web page or a mail keeps its layout with no-break spaces. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, " ");
}
