// DriftingDroids' name for a game on the printed tiles, in hexadecimal. A cell is its row and then its column.
//
//     0765  +  4       2             +  2E21BD0F  +  93
//     tiles    robots  goal's robot     their cells  goal's cell
//
// A last field of our own, `+diagonals`, keeps the diagonals of the D faces. DriftingDroids ignores it.

import { ParseError } from "@switchback/puzzle";
import { type Cell, COLOR_NAMES, COLORS, type Game, pointOf } from "../rules/game.ts";
import { type Placement, quoted, setUp } from "./setup.ts";
import { CENTER, printedBoard } from "./tiles.ts";

const WILDCARD = 0xf;

/** Generous, so that a mistyped ID is still told what is wrong with it. */
function looksLikeGameId(text: string): boolean {
  return /^[ \t]*(\w{1,20} ?\+|\+\w\w\+|[\da-f]{4}[-_ ]?\d[\da-f][-_ ]?[\da-f]{4})/i.test(text);
}

/** Where an ID starts within a line. */
const ID_START = /(?<![\w+])(?=[\da-f]{4}\+[\da-f]{2}\+)/i;

/**
 * The IDs on a line, each with the remark that follows it. A comment is dropped, and so is a label before the first,
 * such as "Game ID:". A mistyped ID counts as one, so that it is refused.
 */
export function gameIdsOn(line: string): string[] {
  const pieces = line.split(/#|\/\/|%/, 1)[0].split(ID_START);
  return looksLikeGameId(pieces[0]) ? pieces : pieces.slice(1);
}

/** A dot or a slash makes it the name of a missing file instead. */
export function isGameIdArgument(argument: string): boolean {
  return !/[./\\]/.test(argument) && gameIdsOn(argument).length > 0;
}

export function parseGameId(text: string, withDiagonals: boolean): Game {
  const [tiles, roles, cells, last, extra = ""] = text.split("+", 5).map((field) => field.trim());
  const faces = numbersIn("tiles", tiles, 4, 1);
  const [count, finisher] = numbersIn("robot count and goal robot", roles, 2, 1);
  if (count < 1 || count > COLORS.length) throw fault("robot count", `expected 1 to ${COLORS.length}, not ${count}`);
  if (finisher !== WILDCARD && finisher >= count) {
    throw fault("goal robot", `expected 0 to ${count - 1}, or F for the wildcard, not ${roles[1]}`);
  }
  const starts = numbersIn("robot cells", cells, count, 2);
  // Whatever follows the ID on its line is a remark.
  const [goalCell] = numbersIn("goal cell", last?.split(/\W/, 1)[0], 1, 2);

  const { board, goals, diagonalsLeftOut } = printedBoard(faces, withDiagonals || /^diagonals\b/i.test(extra));
  const color = finisher === WILDCARD ? "any" : COLORS[finisher];
  const printed = goals.find((goal) => goal.cell === goalCell);
  if (printed === undefined) throw fault("goal cell", `these tiles have no goal at ${hex([goalCell], 2)}`);
  if (printed.color !== color) {
    throw fault("goal robot", `the goal cell ${hex([goalCell], 2)} is for ${printed.color}, not ${color}`);
  }
  const enclosed = starts.findIndex((cell) => CENTER.includes(cell));
  if (enclosed >= 0) throw fault("robot cells", `the ${COLORS[enclosed]} robot is in the closed centre`);

  const place = (field: string, color: string, cell: Cell): Placement => ({
    color,
    at: pointOf(board, cell),
    fault: (cause) => fault(field, cause),
  });
  const robots = starts.map((cell, robot) => place("robot cells", COLORS[robot], cell));
  return { ...setUp(board, robots, place("goal cell", color, goalCell)), diagonalsLeftOut };
}

export function formatGameId(
  faces: readonly number[],
  starts: readonly Cell[],
  goal: Game["goal"],
  withDiagonals = false,
): string {
  const finisher = goal.color === "any" ? WILDCARD : COLOR_NAMES.indexOf(goal.color);
  const id = [hex(faces, 1), hex([starts.length, finisher], 1), hex(starts, 2), hex([goal.cell], 2)].join("+");
  return withDiagonals ? `${id}+diagonals` : id;
}

function numbersIn(field: string, text: string | undefined, count: number, digitsEach: number): number[] {
  if (!text) throw fault(field, "missing; the ID is cut off, or lacks a +");
  if (text.length !== count * digitsEach || !/^[\da-f]+$/i.test(text)) {
    throw fault(field, `expected ${count * digitsEach} hexadecimal digits, not ${quoted(text)}`);
  }
  return Array.from({ length: count }, (_, at) =>
    Number.parseInt(text.slice(at * digitsEach, (at + 1) * digitsEach), 16),
  );
}

function hex(values: readonly number[], digitsEach: number): string {
  return values.map((value) => value.toString(16).toUpperCase().padStart(digitsEach, "0")).join("");
}

function fault(field: string, cause: string): ParseError {
  return new ParseError(`the game ID's ${field}: ${cause}`, { line: 1 });
}
