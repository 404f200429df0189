import { type Cell, parseGrid } from "@switchback/grid";
import { ParseError } from "@switchback/puzzle";
import { MAX_CELLS, MAX_SIDE } from "../limits.ts";
import { cellAt, counted, expectPlayersWithinLimit, type Maze, walledIn } from "../maze.ts";

/** Reads a maze drawn with `S` for a start, `G` for a goal, `#` for a wall and `.` for floor. */
export function parseDrawnMaze(text: string): Maze {
  const drawing = parseGrid(text, { allowed: "SG#.", maxSide: MAX_SIDE, maxCells: MAX_CELLS });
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
  if (starts.length === 0) throw new ParseError("the maze has no start (S) and no goal (G)", { line: 1 });

  const grid = walledIn(drawing, "#");
  const inGrid = (cell: Cell): Cell => cellAt(grid, drawing.point(cell));
  return { grid, starts: starts.map(inGrid), goals: goals.map(inGrid) };
}
