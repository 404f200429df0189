import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { MAX_CELLS, MAX_SIDE } from "../limits.ts";
import { cellAt, counted, expectPlayersWithinLimit, type Maze, walledIn } from "../maze.ts";
import { foreignFormat, parseCells } from "./errors.ts";

const CHARACTERS = "SG#.";
const OTHER_CHARACTER = /[^SG#.\n]/;

/** Reads a maze drawn with `S` for a start, `G` for a goal, `#` for a wall and `.` for floor. */
export function parseDrawnMaze(text: string): Maze {
  const drawing = parseDrawing(text.replaceAll("s", "S").replaceAll("g", "G"));
  const starts = drawing.findAll("S");
  const goals = drawing.findAll("G");
  expectPlayersWithinLimit(starts.length);
  if (starts.length !== goals.length) {
    const firstSpare = starts[goals.length] ?? goals[starts.length];
    const hint = starts.length > goals.length ? ", or the maze is cut off" : "";
    throw new ParseError(
      `${counted(starts.length, "start")} (S) but ${counted(goals.length, "goal")} (G): there must be as many of each${hint}`,
      { line: drawing.y(firstSpare) + 1, column: drawing.x(firstSpare) + 1 },
    );
  }
  if (starts.length === 0) throw foreignFormat("the maze has no start (S) and no goal (G)", { line: 1 });

  const grid = walledIn(drawing, "#");
  const inGrid = (cell: Cell): Cell => cellAt(grid, drawing.point(cell));
  return { grid, starts: starts.map(inGrid), goals: goals.map(inGrid) };
}

function parseDrawing(text: string): Grid {
  const other = text.search(OTHER_CHARACTER);
  if (other < 0) return parseGrid(text, { allowed: CHARACTERS, maxSide: MAX_SIDE, maxCells: MAX_CELLS });
  // This throws, and names the character, which may take two code units.
  return parseCells(text.slice(0, other + 2), CHARACTERS, foreignFormat);
}
