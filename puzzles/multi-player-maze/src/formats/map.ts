// A MovingAI map. Its `S` and `G` are swamp and ground, not start and goal.
//
//   type octile
//   height 2
//   width 5
//   map
//   ..@..
//   .T...

import { type Grid, parseGrid } from "@switchback/grid";
import { LimitError, ParseError } from "@switchback/puzzle";
import { MAX_CELLS, MAX_SIDE } from "../limits.ts";
import { counted, rowsOf, walledIn } from "../maze.ts";

const PASSABLE = ".GS";
const BLOCKED = "@OTW";
const HEADER_LINES = 4;

export function isMap(text: string): boolean {
  return /^type\s/i.test(text);
}

/** The grid of a maze, from the text of the map named `file`. */
export function parseMap(text: string, file: string): Grid {
  const header = text.split("\n", HEADER_LINES);
  const headerValue = (line: number, pattern: RegExp, expected: string): number => {
    const match = pattern.exec(header[line - 1] ?? "");
    if (match !== null) return Number(match[1]);
    const cause = header.length < HEADER_LINES && isMap(text) ? "the header is cut off" : "this is no MovingAI header";
    throw new ParseError(`${cause}: line ${line} should be "${expected}"`, {
      file,
      line: Math.min(line, header.length),
    });
  };
  headerValue(1, /^type\s+\S+$/i, "type octile");
  const height = headerValue(2, /^height\s+0*([1-9]\d*)$/i, "height <rows>");
  const width = headerValue(3, /^width\s+0*([1-9]\d*)$/i, "width <columns>");
  headerValue(4, /^map$/i, "map");
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_CELLS) {
    const limits = `${MAX_SIDE} cells a side or ${MAX_CELLS} in all`;
    throw new LimitError("size", `the header of ${file} says ${width} by ${height}, past the limit of ${limits}`);
  }

  const body = text.slice(header.join("\n").length + 1);
  expectSize(body, width, height, file);
  return walledIn(parseTerrain(body, file), BLOCKED);
}

function expectSize(body: string, width: number, height: number, file: string): void {
  const rows = body === "" ? [] : body.split("\n", height + 1);
  const fault = (row: number, cause: string): ParseError => new ParseError(cause, { file, line: HEADER_LINES + row });
  for (const [index, { length }] of rows.entries()) {
    if (index === height) throw fault(index + 1, `the header says height ${height}, but there are more rows`);
    if (length === width) continue;
    const isCutOff = index === rows.length - 1 && length < width;
    const cause = `the header says width ${width}, but this row ${isCutOff ? "is cut off after" : "has"}`;
    throw fault(index + 1, `${cause} ${counted(length, "cell")}`);
  }
  if (rows.length < height) {
    throw fault(
      rows.length,
      `the header says height ${height}, but the map is cut off after ${counted(rows.length, "row")}`,
    );
  }
}

function parseTerrain(body: string, file: string): Grid {
  try {
    return parseGrid(body, { allowed: PASSABLE + BLOCKED });
  } catch (error) {
    if (!(error instanceof Error && "line" in error && "column" in error)) throw error;
    // The grid counts lines from its own first row, and knows no file.
    throw new ParseError(error.message, {
      file,
      line: HEADER_LINES + Number(error.line),
      column: Number(error.column),
    });
  }
}

export function formatMap(grid: Grid): string {
  const rows = rowsOf(grid).map((row) => row.replaceAll("#", "@"));
  return ["type octile", `height ${rows.length}`, `width ${rows[0].length}`, "map", ...rows, ""].join("\n");
}
