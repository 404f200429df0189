// {"width": 2, "height": 1, "walls": [0, 0], "robots": {"red": [0, 0]}, "goal": {"at": [1, 0], "robot": "red"}}
//
// It may also have "diagonals": [{"at": [x, y], "slant": "/", "color": "blue"}], "mustRicochet" and "noRebounds".
// The fields are checked by hand: most positions are solved in less time than a schema takes to walk their walls.

import type { Point } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { type Board, type Cell, type Diagonal, type Diagonals, enclose, type Game, pointOf } from "../rules/game.ts";
import { cellAt, checkSize, colorOf, FORMATS, lineAt, type Placement, setUp } from "./setup.ts";

type Fields = Readonly<Record<string, unknown>>;

export function parseJson(text: string): Game {
  const position = readJson(text);
  if (!isFields(position) || (position.width === undefined && !Array.isArray(position.walls))) {
    throw new ParseError(`this JSON is not a position; expected ${FORMATS}`, { line: 1 });
  }
  const board = readBoard(text, position);
  const { robots, goal } = position;
  if (!isFields(robots)) throw fault(text, "robots", 'expected colours and cells, like {"red": [0, 0]}');
  if (!isFields(goal)) throw fault(text, "goal", 'expected a cell and a robot, like {"at": [1, 0], "robot": "red"}');
  if (typeof goal.robot !== "string") throw fault(text, "goal.robot", 'expected a colour or "any"');
  const mustRicochet = readSwitch(text, "mustRicochet", position.mustRicochet);
  const noRebounds = readSwitch(text, "noRebounds", position.noRebounds);

  const placements = Object.keys(robots).map((color): Placement => {
    const field = `robots.${color.slice(0, 30)}`;
    return { color, at: readPoint(text, field, robots[color]), fault: (cause) => fault(text, field, cause) };
  });
  const at = readPoint(text, "goal.at", goal.at);
  // Checked here first, so that each fault of the goal names its own field.
  cellAt(board, { at, fault: (cause) => fault(text, "goal.at", cause) });
  const game = setUp(board, placements, { color: goal.robot, at, fault: (cause) => fault(text, "goal.robot", cause) });
  return mustRicochet || noRebounds ? { ...game, mustRicochet, noRebounds } : game;
}

/** A position on one line, as `parseJson` reads it. Equal games give equal texts. */
export function formatJson({ board, robots, goal, mustRicochet, noRebounds }: Game): string {
  const diagonals = [...board.diagonals]
    .sort(([one], [other]) => one - other)
    .map(([cell, { slant, color }]) => ({ at: pointOf(board, cell), slant, color }));
  return JSON.stringify({
    width: board.width,
    height: board.height,
    walls: [...board.walls],
    diagonals: diagonals.length > 0 ? diagonals : undefined,
    robots: Object.fromEntries(robots.map(({ color, cell }) => [color, pointOf(board, cell)])),
    goal: { at: pointOf(board, goal.cell), robot: goal.color },
    mustRicochet: mustRicochet || undefined,
    noRebounds: noRebounds || undefined,
  });
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : "";
    const offset = message.includes("end of JSON") ? text.length : syntaxErrorOffset(text, message);
    const cause = message.replace(/ (in JSON )?at position.*|, (\.\.\.)?".*/s, "");
    const line = lineAt(text, offset);
    throw new ParseError(offset >= text.length ? "the JSON is cut off" : `the JSON is not valid: ${cause}`, { line });
  }
}

/** V8 either gives the position of a fault, or quotes the text from ten characters before it. */
function syntaxErrorOffset(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message);
  if (position !== null) return Number(position[1]);
  const excerpt = /\.\.\."(.*)"(\.\.\.)? is not valid/s.exec(message);
  return excerpt === null ? 0 : text.indexOf(excerpt[1]) + 10;
}

function readBoard(text: string, position: Fields): Board {
  const width = readLength(text, "width", position.width);
  const height = readLength(text, "height", position.height);
  checkSize(width, height);
  const masks = position.walls;
  if (!Array.isArray(masks) || masks.length !== width * height) {
    const found = Array.isArray(masks) ? `, not ${masks.length}` : "";
    throw fault(text, "walls", `expected a list of ${width * height} numbers, one for each cell${found}`);
  }
  const wrong = masks.findIndex(isNoWallMask);
  if (wrong >= 0) throw fault(text, "walls", `entry ${wrong} is not a whole number from 0 to 15`);
  return enclose(width, height, new Uint8Array(masks), readDiagonals(text, { width, height }, position.diagonals));
}

function readDiagonals(text: string, size: Pick<Board, "width" | "height">, list: unknown): Diagonals | undefined {
  if (list === undefined || list === null) return undefined;
  const example = '{"at": [1, 0], "slant": "/", "color": "red"}';
  if (!Array.isArray(list)) throw fault(text, "diagonals", `expected a list of entries like ${example}`);
  const diagonals = new Map<Cell, Diagonal>();
  for (const [index, entry] of list.entries()) {
    const refuse = (cause: string): ParseError => fault(text, "diagonals", `entry ${index}: ${cause}`);
    if (!isFields(entry) || !isPoint(entry.at) || typeof entry.color !== "string") throw refuse(`expected ${example}`);
    const { at, slant, color } = entry;
    if (slant !== "/" && slant !== "\\") throw refuse('expected a slant of "/" or "\\\\"');
    const cell = cellAt(size, { at, fault: refuse });
    if (diagonals.has(cell)) throw refuse("its cell has a diagonal already");
    diagonals.set(cell, { slant, color: colorOf({ color, fault: refuse }) });
  }
  return diagonals;
}

function readSwitch(text: string, field: string, value: unknown): boolean {
  const isOn = value ?? false;
  if (typeof isOn === "boolean") return isOn;
  throw fault(text, field, "expected true or false");
}

function isNoWallMask(value: unknown): boolean {
  return typeof value !== "number" || (value & 0b1111) !== value;
}

function readLength(text: string, field: string, value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1) return value;
  throw fault(text, field, "expected a whole number from 1");
}

function readPoint(text: string, field: string, value: unknown): Point {
  if (isPoint(value)) return value;
  throw fault(text, field, "expected a cell, [x, y]");
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1]);
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An error on the line of a field such as "goal.at", or of as much of that path as the text has. */
function fault(text: string, field: string, cause: string): ParseError {
  const offset = field.split(".").reduce((from, name) => Math.max(from, text.indexOf(`"${name}"`, from)), 0);
  return new ParseError(`${JSON.stringify(field).slice(1, -1)}: ${cause}`, { line: lineAt(text, offset) });
}
