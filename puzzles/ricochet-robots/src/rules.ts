import { type Board, type Cell, type Game, hasWall, mayFinish, type Robot, type Side, stride } from "./game.ts";

/** The axes along which a robot has yet to move before it may stop on the goal, one bit each. */
export type Axes = number;
const VERTICAL: Axes = 1;
const HORIZONTAL: Axes = 2;

export function axisOf(side: Side): Axes {
  return VERTICAL << (side & 1);
}

/**
 * What the turning rule asks of a robot at the start. One that starts outside the goal's row cannot arrive without a
 * vertical move, and likewise for the column, so most robots owe nothing and the rule adds no states for them.
 */
export function owedAxes(game: Game, robot: Robot): Axes {
  if (!game.mustRicochet || !mayFinish(game, robot.color)) return 0;
  const { width } = game.board;
  const sharesRow = Math.floor(robot.cell / width) === Math.floor(game.goal.cell / width);
  const sharesColumn = robot.cell % width === game.goal.cell % width;
  return (sharesRow ? VERTICAL : 0) | (sharesColumn ? HORIZONTAL : 0);
}

/** Where a robot stops, found one cell at a time. */
export function slide(board: Board, from: Cell, side: Side, isTaken: (cell: Cell) => boolean): Cell {
  const step = stride(board, side);
  let cell = from;
  while (!hasWall(board, cell, side) && !isTaken(cell + step)) cell += step;
  return cell;
}
