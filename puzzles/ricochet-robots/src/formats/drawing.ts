// A board drawn in text. The top line's corners set the width of a cell. A diagonal is its slant and then the letter
// of its colour. Lines under the board switch rules on.
//
//     +---+---+---+
//     | R     | G |
//     +   +---+   +
//     | /g  r     |
//     +---+---+---+
//     must ricochet

import type { Point } from "@switchback/grid";
import { lines, ParseError } from "@switchback/puzzle";
import { type Board, type Cell, type Diagonal, DOWN, enclose, type Game, hasWall, RIGHT } from "../rules/game.ts";
import { goalColorOf, goalLetter, robotColorOf, robotLetter } from "./letters.ts";
import { checkSize, isComment, type Placement, quoted, setUp } from "./setup.ts";

const TURNING_RULE = "must ricochet";
const NO_REBOUNDS = "no rebounds";

export function looksLikeDrawing(text: string): boolean {
  return /^\s*\+-/.test(text);
}

export function parseDrawing(text: string): Game {
  const rows = lines(text);
  const rules = takeRules(rows);
  const { board, robots, goals } = readBoard(rows);
  const [goal, second] = goals;
  if (goal === undefined) throw fault("there is no goal: mark one with r, g, b, y, s or *", rows.length - 1);
  if (second !== undefined) throw second.fault("there is more than one goal");
  const game = setUp(board, robots, goal);
  return { ...game, mustRicochet: rules.has(TURNING_RULE), noRebounds: rules.has(NO_REBOUNDS) };
}

/** Removes the lines under the board, and returns the rules that they name. */
function takeRules(rows: string[]): Set<string> {
  const rules = new Set<string>();
  while (rows.length > 0 && !/^\s*[+|]/.test(rows[rows.length - 1])) {
    const row = rows.pop()?.trim() ?? "";
    if (row === "" || isComment(row)) continue;
    const rule = row.toLowerCase().replace(/[-\s]+/g, " ");
    if (rule !== TURNING_RULE && rule !== NO_REBOUNDS) {
      throw fault(
        `expected the board's last line, "${TURNING_RULE}" or "${NO_REBOUNDS}", not ${quoted(row)}`,
        rows.length,
      );
    }
    rules.add(rule);
  }
  return rules;
}

function readBoard(rows: readonly string[]): { board: Board; robots: Placement[]; goals: Placement[] } {
  const [top] = rows;
  /** The characters from one corner to the next. */
  const pitch = top.indexOf("+", 1);
  const width = (top.length - 1) / pitch;
  const height = Math.floor(rows.length / 2);
  if (pitch < 2 || !Number.isInteger(width)) {
    throw fault("the top line is cut off or uneven: expected equal cells, like +---+---+", 0);
  }
  checkSize(width, height);
  const walls = new Uint8Array(width * height);
  const diagonals = new Map<Cell, Diagonal>();
  const robots: Placement[] = [];
  const goals: Placement[] = [];
  for (const [index, row] of rows.entries()) {
    if (row.length !== top.length) {
      const cause = index === rows.length - 1 && row.length < top.length ? "cut off" : "ragged";
      throw fault(`the board is ${cause}: this line has ${row.length} characters, and the first ${top.length}`, index);
    }
    if (index % 2 === 0) readWalls(row, index);
    else readCells(row, index);
  }
  if (rows.length % 2 === 0 || rows.length === 1 || rows[rows.length - 1] !== top) {
    throw fault("the board is cut off: its last line should be a border like its first", rows.length - 1);
  }
  return { board: enclose(width, height, walls, diagonals), robots, goals };

  function readWalls(row: string, index: number): void {
    const [wall, gap] = ["-", " "].map((character) => character.repeat(pitch - 1));
    for (let x = 0, column = 0; x <= width; x++, column += pitch) {
      if (!"+ ".includes(row[column])) throw fault(`expected a corner, +, not ${quoted(row[column])}`, index, column);
      if (x === width) return;
      const edge = row.slice(column + 1, column + pitch);
      if (edge !== wall && edge !== gap)
        throw fault(`expected ${wall} or a gap, not ${quoted(edge)}`, index, column + 1);
      if (edge === wall && index > 0) walls[(index / 2 - 1) * width + x] |= 1 << DOWN;
    }
  }

  function readCells(row: string, index: number): void {
    const y = (index - 1) / 2;
    for (let column = 0; column < row.length; column++) {
      const character = row[column];
      const x = Math.floor(column / pitch);
      if (character === " ") continue;
      const start = column;
      const refuse = (cause: string): ParseError => fault(cause, index, start);
      if (column % pitch === 0) {
        if (character !== "|") throw refuse(`expected | or a gap, not ${quoted(character)}`);
        if (x > 0) walls[y * width + x - 1] |= 1 << RIGHT;
      } else if (character === "/" || character === "\\") {
        column++;
        readDiagonal(character, column % pitch === 0 ? "" : row[column], y * width + x, refuse);
      } else readMark(character, [x, y], refuse);
    }
  }

  function readDiagonal(slant: Diagonal["slant"], letter: string, cell: Cell, fault: Placement["fault"]): void {
    const color = robotColorOf(letter.toUpperCase());
    if (color === undefined) throw fault(`a diagonal needs the letter of its colour after it, like ${slant}g`);
    if (diagonals.has(cell)) throw fault("this cell has a diagonal already");
    diagonals.set(cell, { slant, color });
  }

  function readMark(letter: string, at: Point, fault: Placement["fault"]): void {
    const robot = robotColorOf(letter);
    const goal = goalColorOf(letter);
    if (robot !== undefined) robots.push({ color: robot, at, fault });
    else if (goal !== undefined) goals.push({ color: goal, at, fault });
    else if (letter !== ".")
      throw fault(`${quoted(letter)} is no robot (R G B Y S K), goal (r g b y s k *) or diagonal (/r \\g)`);
  }
}

/** `row` and `column` count from 0. */
function fault(cause: string, row: number, column?: number): ParseError {
  return new ParseError(cause, column === undefined ? { line: row + 1 } : { line: row + 1, column: column + 1 });
}

export function formatDrawing({ board, robots, goal, mustRicochet, noRebounds }: Game): string {
  const marks = (cell: Cell): string => {
    const robot = robots.find((each) => each.cell === cell);
    const diagonal = board.diagonals.get(cell);
    const content = diagonal
      ? diagonal.slant + goalLetter(diagonal.color)
      : ` ${robot ? robotLetter(robot.color) : ""}`;
    return `${content}${goal.cell === cell ? goalLetter(goal.color) : ""}`.padEnd(3);
  };
  const rows = [`+${"---+".repeat(board.width)}`];
  for (let y = 0; y < board.height; y++) {
    const cells = Array.from({ length: board.width }, (_, x) => y * board.width + x);
    rows.push(`|${cells.map((cell) => marks(cell) + (hasWall(board, cell, RIGHT) ? "|" : " ")).join("")}`);
    rows.push(`+${cells.map((cell) => (hasWall(board, cell, DOWN) ? "---+" : "   +")).join("")}`);
  }
  return [...rows, ...(mustRicochet ? [TURNING_RULE] : []), ...(noRebounds ? [NO_REBOUNDS] : [])].join("\n");
}
