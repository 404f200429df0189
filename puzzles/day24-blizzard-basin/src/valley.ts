import { type Cell, type Grid, parseGrid } from "@switchback/grid";
import { ParseError, type Picture } from "@switchback/puzzle";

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

/** A route has a cell for each minute. The blizzards are left out, since they never stand still. */
export function drawRoute({ map, exit }: Valley, route: Cell[]): Picture {
  return {
    title: `The quickest way: ${route.length - 1} minutes`,
    rows: map.rows(),
    terrain: { "#": { solid: true } },
    goals: [{ at: map.point(exit), color: "blue" }],
    pieces: [{ label: "E", color: "blue", path: route.map((cell) => map.point(cell)) }],
  };
}
