// A MovingAI scenario: a version line, then a row for each agent. Players are alike, so which goal stands beside which
// start means nothing here.
//
//   version 1
//   bucket  map  width  height  start x  start y  goal x  goal y  length

import type { Cell, Grid, Point } from "@switchback/grid";
import { type ParseContext, ParseError } from "@switchback/puzzle";
import { cellAt, counted, expectPlayersWithinLimit, isFloor, type Maze } from "../maze.ts";
import { foreignFormat } from "./errors.ts";
import { filledLines, type Line } from "./lines.ts";
import { parseMap } from "./map.ts";

export const OPTIONS = {
  agents: { kind: "count", about: "use the first N rows of a .scen file; for generate, the number of players" },
  map: { kind: "file", about: "the .map for a .scen file, instead of the one named in it" },
} as const;

interface Row {
  line: number;
  map: string;
  width: number;
  height: number;
  start: Point;
  goal: Point;
}

const FIELDS = ["bucket", "map", "map width", "map height", "start x", "start y", "goal x", "goal y", "length"];

export function isScenario(text: string): boolean {
  return /^version\b/i.test(text);
}

export function parseScenario(text: string, context: ParseContext<unknown, typeof OPTIONS>): Maze {
  const rows = parseRows(text, context.options.agents);
  const grid = readMap(rows[0], context);
  for (const row of rows) expectSameMap(row, rows[0], grid);
  return { grid, starts: cellsOf(rows, "start", grid), goals: cellsOf(rows, "goal", grid) };
}

function parseRows(text: string, agents: number | undefined): Row[] {
  const lines = filledLines(text);
  if (!/^version\s+1(\.0)?$/i.test(lines.next().value?.text ?? "")) {
    throw foreignFormat('a scenario starts with "version 1"', { line: 1 });
  }
  const rows: Row[] = [];
  for (const line of lines) {
    rows.push(parseRow(line));
    expectPlayersWithinLimit(rows.length);
    if (rows.length === agents) return rows;
  }
  if (rows.length === 0) throw new ParseError("the scenario is cut off before its first row", { line: 1 });
  if (agents === undefined) return rows;
  const cause = `--agents asks for ${agents}, but the scenario ends after ${counted(rows.length, "row")}`;
  throw new ParseError(cause, { line: rows[rows.length - 1].line });
}

function parseRow({ text, number: line, isLast }: Line): Row {
  // Published files use tabs, so a map's name may hold spaces. Editors turn tabs into spaces.
  let fields = text.split("\t", FIELDS.length + 1);
  if (fields.length !== FIELDS.length) fields = text.trim().split(/\s+/, FIELDS.length + 1);
  if (fields.length !== FIELDS.length) {
    const found =
      fields.length > FIELDS.length ? "has more" : `${isLast ? "is cut off after" : "has"} ${fields.length}`;
    throw new ParseError(`a row has ${FIELDS.length} fields (${FIELDS.join(", ")}), but this one ${found}`, { line });
  }
  const [width, height, startX, startY, goalX, goalY] = [2, 3, 4, 5, 6, 7].map((at) => wholeNumber(fields, at, line));
  return { line, map: fields[1], width, height, start: [startX, startY], goal: [goalX, goalY] };
}

function wholeNumber(fields: readonly string[], index: number, line: number): number {
  if (/^ *\d+ *$/.test(fields[index])) return Number(fields[index]);
  throw new ParseError(`the ${FIELDS[index]} should be a whole number, not ${quoted(fields[index])}`, { line });
}

function readMap({ map, line }: Row, context: ParseContext<unknown, typeof OPTIONS>): Grid {
  const given = context.options.map;
  const withoutDirectory = map.slice(Math.max(map.lastIndexOf("/"), map.lastIndexOf("\\")) + 1);
  for (const name of given === undefined ? new Set([map, withoutDirectory]) : [given]) {
    const text = context.readFile(name);
    if (text !== undefined) return parseMap(text, name);
  }
  if (given !== undefined)
    throw new ParseError(`the map ${JSON.stringify(given)} given with --map is missing`, { line: 1 });
  throw new ParseError(`the map ${quoted(map)} is not beside the scenario: put it there, or use --map FILE`, { line });
}

function expectSameMap({ map, width, height, line }: Row, first: Row, grid: Grid): void {
  if (map !== first.map) {
    throw new ParseError(`this row names the map ${quoted(map)}, but the first names ${quoted(first.map)}`, { line });
  }
  if (width !== grid.width - 2 || height !== grid.height - 2) {
    const actual = `${grid.width - 2} and ${grid.height - 2}`;
    throw new ParseError(`this row says width ${width} and height ${height}, but the map's are ${actual}`, { line });
  }
}

function cellsOf(rows: readonly Row[], role: "start" | "goal", grid: Grid): Cell[] {
  const lineOf = new Map<Cell, number>();
  for (const row of rows) {
    const [x, y] = row[role];
    const misplaced = (cause: string): ParseError =>
      new ParseError(`the ${role} at x=${x}, y=${y} ${cause}`, { line: row.line });
    if (x >= row.width || y >= row.height) throw misplaced(`is outside the ${row.width} by ${row.height} map`);
    const cell = cellAt(grid, row[role]);
    if (!isFloor(grid, cell)) throw misplaced("is on a wall (x is the column and y the row, from 0)");
    if (lineOf.has(cell)) throw misplaced(`repeats the ${role} of line ${lineOf.get(cell)}`);
    lineOf.set(cell, row.line);
  }
  return [...lineOf.keys()];
}

function quoted(field: string): string {
  return JSON.stringify(field.length > 80 ? `${field.slice(0, 80)}…` : field);
}
