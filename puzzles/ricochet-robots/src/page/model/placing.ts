import { type Board, type Cell, type Color, enclose, type Robot } from "../../rules/game.ts";

const ALL_WALLS = 0b1111;

export const emptyBoard = (width: number, height: number): Board =>
  enclose(width, height, new Uint8Array(width * height));

export const isFloor = (board: Board, cell: Cell): boolean =>
  board.walls[cell] !== ALL_WALLS && !board.diagonals.has(cell);

/** Robots keep their cells where they can, the earlier ones first. The others take the first free cells. */
export function placed(board: Board, robots: readonly { color: Color; cell?: Cell }[]): Robot[] {
  const wishes = robots.map(({ cell }) => cell);
  const free = [...board.walls.keys()].filter((cell) => isFloor(board, cell) && !wishes.includes(cell));
  return robots.map(({ color, cell: wish }, index) => {
    const cell = wish !== undefined && isFloor(board, wish) && wishes.indexOf(wish) === index ? wish : free.shift();
    if (cell === undefined) throw new Error("The robots do not fit on that board.");
    return { color, cell };
  });
}
