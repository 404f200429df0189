import { DIRECTIONS, type Point } from "@switchback/grid";
import type { Picture, Color as PictureColor, Wall } from "@switchback/puzzle";
import { counted } from "./explain.ts";
import { goalLetter, robotLetter } from "./formats/letters.ts";
import {
  type Board,
  type Cell,
  type Color,
  DOWN,
  type Game,
  hasWall,
  type Move,
  pointOf,
  RIGHT,
} from "./rules/game.ts";
import { playAll } from "./rules/moves.ts";

export function draw(game: Game, moves: readonly Move[]): Picture {
  const { board, goal } = game;
  const played = playAll(game, moves);
  const at = (cell: Cell): Point => pointOf(board, cell);
  const isBlock = (cell: Cell): boolean =>
    board.walls[cell] === 0b1111 && cell !== goal.cell && !game.robots.some((robot) => robot.cell === cell);
  return {
    title: `Ricochet Robots: ${goal.color} robot to the goal in ${counted(moves.length, "move")}`,
    rows: Array.from({ length: board.height }, (_, y) =>
      Array.from({ length: board.width }, (_, x) => (isBlock(y * board.width + x) ? "#" : ".")).join(""),
    ),
    walls: wallsOf(board),
    diagonals: Array.from(board.diagonals, ([cell, { slant, color }]) => ({
      at: at(cell),
      slant,
      color: paintOf(color),
    })),
    goals: [{ at: at(goal.cell), label: goalLetter(goal.color), color: paintOf(goal.color) }],
    pieces: game.robots.map(({ color, cell }, robot) => ({
      label: robotLetter(color),
      color: paintOf(color),
      path: [cell, ...played.map(({ lineup }) => lineup[robot].cell)].map(at),
      bends: played.map(({ bends }, step) => (moves[step].robot === color ? bends.map(at) : [])),
    })),
    motion: "moves",
    coordinates: "column, row",
    captions: moves.map(({ robot, direction }) => `${robot} ${direction}`),
  };
}

/** Black would not show on a dark background, so that robot is painted like the silver one that it replaces. */
export function paintOf(color: Color | "any"): PictureColor {
  if (color === "any") return "purple";
  return color === "black" ? "silver" : color;
}

/** Each wall once: on the cell to its left or above it. A picture with walls has its border without being told. */
function wallsOf(board: Board): Wall[] {
  return Array.from(board.walls.keys()).flatMap((cell) => {
    const sides = [RIGHT, DOWN].filter((side) => hasWall(board, cell, side));
    return sides.map((side) => ({ at: pointOf(board, cell), side: DIRECTIONS[side] }));
  });
}
