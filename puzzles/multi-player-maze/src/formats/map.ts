// A MovingAI map. Its `S` and `G` are swamp and ground, not start and goal. Many published maps have no `type`.
//
//   type octile
//   height 2
//   width 5
//   map
//   ..@..
//   .T...

import type { Grid } from "@switchback/grid";
import { LimitError, ParseError } from "@switchback/puzzle";
import { MAX_CELLS, MAX_SIDE } from "../limits.ts";
import { counted, rowsOf, walledIn } from "../maze.ts";
import { parseCells } from "./errors.ts";
import { filledLines, type Line, type Lines } from "./lines.ts";

const PASSABLE = ".GS";
const BLOCKED = "@OTW";
const HEIGHT = /^height\s+0*([1-9]\d*)$/i;
const WIDTH = /^width\s+0*([1-9]\d*)$/i;

export function isMap(text: string): boolean {
  return /^(type|height|width)[ \t]/i.test(text);
}

/** The grid of a maze, from the text of the map named `file`. */
export function parseMap(text: string, file: string): Grid {
  const lines = filledLines(text);
  const { width, height, lastLine } = readHeader(lines, file);
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_CELLS) {
    const limits = `${MAX_SIDE} cells a side or ${MAX_CELLS} in all`;
    throw new LimitError("size", `the header of ${file} says ${width} by ${height}, past the limit of ${limits}`);
  }
  const rows = readRows(lines, width, height, file);
  if (rows.length < height) {
    const cause = `the header says height ${height}, but the map is cut off after ${counted(rows.length, "row")}`;
    throw new ParseError(cause, { file, line: rows.at(-1)?.number ?? lastLine });
  }
  const terrain = parseCells(rows.map((row) => row.text).join("\n"), PASSABLE + BLOCKED, (cause, { line, column }) => {
    // The grid counts lines from its own first row, and knows no file.
    return new ParseError(cause, { file, line: rows[line - 1].number, column });
  });
  return walledIn(terrain, BLOCKED);
}

/** `lastLine` is the line that says `map`. */
function readHeader(lines: Lines, file: string): { width: number; height: number; lastLine: number } {
  let line = lines.next().value;
  let lastLine = 1;
  const accept = (pattern: RegExp): RegExpExecArray | undefined => {
    const match = line && pattern.exec(line.text);
    if (!line || !match) return undefined;
    lastLine = line.number;
    line = lines.next().value;
    return match;
  };
  const refuse = (expected: string): never => {
    if (line === undefined)
      throw new ParseError(`the header is cut off before "${expected}"`, { file, line: lastLine });
    throw new ParseError(`this is no MovingAI header: the line should be "${expected}"`, { file, line: line.number });
  };

  accept(/^type\s+\S+$/i);
  const widthFirst = accept(WIDTH);
  const [, height] = accept(HEIGHT) ?? refuse("height <rows>");
  const [, width] = widthFirst ?? accept(WIDTH) ?? refuse("width <columns>");
  if (line?.text.toLowerCase() !== "map") return refuse("map");
  return { width: Number(width), height: Number(height), lastLine: line.number };
}

function readRows(lines: Lines, width: number, height: number, file: string): Line[] {
  const rows: Line[] = [];
  for (const row of lines) {
    const place = { file, line: row.number };
    if (rows.length === height)
      throw new ParseError(`the header says height ${height}, but there are more rows`, place);
    if (row.text.length !== width) {
      const has = row.isLast && row.text.length < width ? "is cut off after" : "has";
      throw new ParseError(
        `the header says width ${width}, but this row ${has} ${counted(row.text.length, "cell")}`,
        place,
      );
    }
    rows.push(row);
  }
  return rows;
}

export function formatMap(grid: Grid): string {
  const rows = rowsOf(grid).map((row) => row.replaceAll("#", "@"));
  return ["type octile", `height ${rows.length}`, `width ${rows[0].length}`, "map", ...rows, ""].join("\n");
}
