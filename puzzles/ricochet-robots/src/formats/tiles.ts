import {
  type Board,
  type Cell,
  type Diagonal,
  DOWN,
  enclose,
  type Game,
  LEFT,
  RIGHT,
  type Side,
  UP,
} from "../rules/game.ts";
import { goalColorOf } from "./letters.ts";

const PRINTED_SIZE = 16;

/** The four closed cells in the middle of the printed board. */
export const CENTER: readonly Cell[] = [0x77, 0x78, 0x87, 0x88];

/**
 * The faces of the four printed tiles, each as it lies in the top left of the board. An entry is a cell's x and y, a
 * sketch of its walls, and the letter of its goal. A slant in place of the sketch is a diagonal of that colour.
 */
const FACES = [
  "10│ 05_ 41┌r 12┐g 63┘y 36└b", // 1A
  "30│ 03_ 51┘g 12└r 64┌y 26┐b", // 2A
  "30│ 04_ 52┘b 24┐g 75└r 16┌y", // 3A
  "30│ 06_ 61└b 13┐y 54┌g 25┘r 75┘*", // 4A
  "40│ 05_ 61┘y 12┌g 65┐b 36└r", // 1B
  "40│ 04_ 21┌y 63└b 45┐r 16┘g", // 2B
  "30│ 05_ 11└r 62┐g 24┘b 75┌y", // 3B
  "40│ 04_ 21┘r 13└g 64┌y 56┐b 37┘*", // 4B
  "10│ 06_ 31┌g 63┘y 14└r 46┐b", // 1C
  "50│ 03_ 32┌y 53└b 24┐r 45┘g", // 2C
  "10│ 05_ 41┐g 13└r 55┌y 36┘b", // 3C
  "20│ 03_ 51└b 72┘* 34┘r 65┌g 16┐y", // 4C
  "50│ 05_ 13┌r 64┘y 26┐g 36└b 41╱g 57╲y", // 1D
  "20│ 06_ 52┘g 62┌y 15└r 47┐b 21╱b 74╲r", // 2D
  "40│ 02_ 62┘b 24┐g 34└r 56┌y 41╲b 63╲y", // 3D
  "40│ 06_ 62┌y 23┐b 33└g 15┘r 57┘* 21╲r 36╲g", // 4D
];

const SKETCHES: Readonly<Record<string, readonly Side[]>> = {
  "│": [RIGHT],
  _: [DOWN],
  "┌": [UP, LEFT],
  "┐": [UP, RIGHT],
  "┘": [DOWN, RIGHT],
  "└": [DOWN, LEFT],
};

/** Faces 0 to 3 are the A faces of tiles 1 to 4. Then come the B, C and D faces. */
export const FACE_COUNT = FACES.length;

export interface PrintedBoard {
  readonly board: Board;
  readonly goals: readonly Game["goal"][];
  readonly diagonalsLeftOut: number | undefined;
}

/** Lays four faces clockwise from the top left, each turned a quarter further than the last. A corner may have none. */
export function printedBoard(faces: readonly (number | undefined)[], withDiagonals = false): PrintedBoard {
  const walls = new Uint8Array(PRINTED_SIZE * PRINTED_SIZE);
  const diagonals = new Map<Cell, Diagonal>();
  const goals: Game["goal"][] = [];
  for (const cell of CENTER) walls[cell] = 0b1111;
  for (const [turns, face] of faces.entries()) {
    if (face === undefined) continue;
    for (const [x, y, sketch, letter] of FACES[face].split(" ")) {
      const cell = turned(Number(x), Number(y), turns);
      const color = goalColorOf(letter);
      if (sketch in SKETCHES) {
        for (const side of SKETCHES[sketch]) walls[cell] |= 1 << ((side + turns) % 4);
        if (color !== undefined) goals.push({ cell, color });
      } else if (color !== undefined && color !== "any") {
        // A quarter turn swaps the slant.
        diagonals.set(cell, { slant: (sketch === "╱") === (turns % 2 === 0) ? "/" : "\\", color });
      }
    }
  }
  return {
    board: enclose(PRINTED_SIZE, PRINTED_SIZE, walls, withDiagonals ? diagonals : undefined),
    goals,
    diagonalsLeftOut: withDiagonals || diagonals.size === 0 ? undefined : diagonals.size,
  };
}

/** One face in one corner, and no other. */
export function loneFace(face: number, corner: number, withDiagonals = false): PrintedBoard {
  return printedBoard([...Array(corner), face], withDiagonals);
}

/** The faces that have exactly this board's walls, if any do. */
export function facesOf({ width, height, walls }: Board): number[] | undefined {
  if (width !== PRINTED_SIZE || height !== PRINTED_SIZE) return undefined;
  const fits = (face: number, corner: number): boolean =>
    loneFace(face, corner).board.walls.every((sides, cell) => (walls[cell] & sides) === sides);
  const faces = [0, 1, 2, 3].map((corner) => FACES.findIndex((_, face) => fits(face, corner)));
  return !faces.includes(-1) && String(printedBoard(faces).board.walls) === String(walls) ? faces : undefined;
}

/** From 0 for the top left, clockwise. */
export function cornerOf(cell: Cell): number {
  const isRight = cell % PRINTED_SIZE >= PRINTED_SIZE / 2;
  if (cell < (PRINTED_SIZE * PRINTED_SIZE) / 2) return isRight ? 1 : 0;
  return isRight ? 2 : 3;
}

function turned(x: number, y: number, turns: number): Cell {
  return turns === 0 ? y * PRINTED_SIZE + x : turned(PRINTED_SIZE - 1 - y, x, turns - 1);
}
