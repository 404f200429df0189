/** A cell, counted from the top left. */
export type Point = readonly [x: number, y: number];

export type Color = "red" | "green" | "blue" | "yellow" | "silver" | "purple" | "orange" | "teal";

/** How the cells of one character look. A character with no look is bare floor. */
interface Look {
  /** Drawn as a filled block, like forest or rock. */
  solid?: boolean;
  /** A character drawn on the floor, like a slope's arrow. */
  glyph?: string;
}

/** A thin wall along one side of a cell. */
export interface Wall {
  at: Point;
  side: "up" | "right" | "down" | "left";
}

/** A barrier from one corner of a cell to the opposite one. */
export interface Diagonal {
  at: Point;
  /** As seen on screen. */
  slant: "/" | "\\";
  color?: Color;
}

/** A cell that stands out from the map. */
export interface Mark {
  at: Point;
  label?: string;
  color?: Color;
}

export interface Piece {
  /** Tells the piece apart without its colour; a few characters at most. */
  label: string;
  color?: Color;
  /** Where the piece is at each step from 0. After the end of its path it stays put. */
  path: readonly Point[];
  /** For each step, the first being the step from 0 to 1, the cells at which the piece turns on its way. */
  bends?: readonly (readonly Point[])[];
}

/** How the map and its marks differ from the step before. A cell is `y * width + x`, as a `Grid` numbers it. */
export interface Change {
  /** Shown above the map at this step. */
  title?: string;
  /** For a character, the cells that become it. */
  cells?: Readonly<Record<string, readonly number[]>>;
  unmarked?: readonly number[];
  marked?: readonly number[];
}

/** A solution as data. The runner draws it in the terminal, as an SVG and as a replay in the browser. */
export interface Picture {
  title: string;
  /** The map, one character for each cell. */
  rows: readonly string[];
  /** Without this, `#` is solid, `.` is floor, and any other character is shown as itself. */
  terrain?: Readonly<Record<string, Look>>;
  walls?: readonly Wall[];
  diagonals?: readonly Diagonal[];
  /** Cells that pieces should reach. */
  goals?: readonly Mark[];
  /** Cells to highlight that are not goals, such as those that a search visited. */
  marks?: readonly Mark[];
  pieces?: readonly Piece[];
  /** What changes in `rows` and `marks` at each step from 0. A still shows them as they end. */
  changes?: readonly Change[];
  /** How a still shows motion: an unbroken `trail` (the default), numbered `moves`, or `steps` made all at once. */
  motion?: "trail" | "moves" | "steps";
  /** What happens in each step, the first being the step from 0 to 1. */
  captions?: readonly string[];
  /** How a replay names a cell: "9,12", counting from 0 (the default), or "column 10, row 13", counting from 1. */
  coordinates?: "x,y" | "column, row";
  /** What a replay calls the top left cell, if not 0,0. It moves nothing in the picture. */
  origin?: Point;
}
