import { DIRECTIONS } from "@switchback/grid";
import type { Picture, Wall } from "@switchback/puzzle";
import { goalLetter, robotLetter } from "./formats/letters.ts";
import { type Board, type Cell, DOWN, type Game, hasWall, type Move, pointOf, RIGHT, SIDES, UP } from "./game.ts";
import { replay } from "./replay.ts";

export function draw(game: Game, moves: readonly Move[]): Picture {
  const { board, goal } = game;
  const snapshots = replay(game, moves);
  const isBlock = (cell: Cell): boolean =>
    board.walls[cell] === 0b1111 && cell !== goal.cell && !game.robots.some((robot) => robot.cell === cell);
  const length = `${moves.length} ${moves.length === 1 ? "move" : "moves"}`;
  return {
    title: `Ricochet Robots: ${goal.color} robot to the goal in ${length}`,
    rows: Array.from({ length: board.height }, (_, y) =>
      Array.from({ length: board.width }, (_, x) => (isBlock(y * board.width + x) ? "#" : ".")).join(""),
    ),
    terrain: { "#": { solid: true } },
    walls: wallsOf(board),
    goals: [
      {
        at: pointOf(board, goal.cell),
        label: goalLetter(goal.color),
        color: goal.color === "any" ? "purple" : goal.color,
      },
    ],
    pieces: game.robots.map(({ color, cell }) => ({
      label: robotLetter(color),
      color,
      path: snapshots.map((snapshot) => snapshot.get(color) ?? pointOf(board, cell)),
    })),
    motion: "moves",
    captions: moves.map(({ robot, direction }) => `${robot} ${direction}`),
  };
}

/** Each wall once: on the cell to its left or above it, where there is one. */
function wallsOf(board: Board): Wall[] {
  return Array.from(board.walls.keys()).flatMap((cell) => {
    const at = pointOf(board, cell);
    const isOwn = (side: number): boolean => side === RIGHT || side === DOWN || at[side === UP ? 1 : 0] === 0;
    return SIDES.filter((side) => isOwn(side) && hasWall(board, cell, side)).map((side) => ({
      at,
      side: DIRECTIONS[side],
    }));
  });
}
