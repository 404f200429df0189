import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import { mod } from "@switchback/math";
import { ParseError } from "@switchback/puzzle";

export interface Valley {
  /** With its walls, as at minute 0. */
  map: Grid;
  /** Inside the walls. */
  width: number;
  height: number;
  entrance: Cell;
  exit: Cell;
}

export function parseValley(text: string): Valley {
  const map = parseGrid(text, { allowed: "#.^>v<" });
  const [width, height] = [map.width - 2, map.height - 2];
  if (width < 1 || height < 1) throw new ParseError("a valley is at least 3 by 3, with its walls", { line: 1 });
  const rows = map.rows();
  rows.forEach((row, y) => {
    const isWall = y === 0 || y === height + 1;
    const x = row.search(isWall ? /^[^#]|[^#]$|[^#.]/ : /^[^#]|[^#]$/);
    const inner = isWall ? -1 : row.indexOf("#", 1);
    if (x >= 0) throw new ParseError("the wall belongs here", { line: y + 1, column: x + 1 });
    if (inner >= 0 && inner <= width)
      throw new ParseError("a wall inside the valley", { line: y + 1, column: inner + 1 });
  });
  const [entrance, exit] = [0, height + 1].map((y) => {
    const x = rows[y].indexOf(".");
    if (x < 0 || x !== rows[y].lastIndexOf("."))
      throw new ParseError("this wall needs exactly one gap", { line: y + 1 });
    return map.cell(x, y);
  });
  return { map, width, height, entrance, exit };
}

/** The arrows of the blizzards on a cell of the floor, from the four places where one would have had to start. */
export function blizzardsOn({ map, width, height, entrance, exit }: Valley, cell: Cell, minute: number): string {
  if (cell === entrance || cell === exit) return "";
  const [x, y] = map.point(cell);
  let arrows = "";
  if (map.get(1 + mod(x - 1 - minute, width), y) === ">") arrows += ">";
  if (map.get(1 + mod(x - 1 + minute, width), y) === "<") arrows += "<";
  if (map.get(x, 1 + mod(y - 1 - minute, height)) === "v") arrows += "v";
  if (map.get(x, 1 + mod(y - 1 + minute, height)) === "^") arrows += "^";
  return arrows;
}
