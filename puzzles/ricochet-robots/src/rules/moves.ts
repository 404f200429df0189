// The rules of play, one cell at a time. Solutions are checked, explained and drawn by these.

import { DIRECTIONS } from "@switchback/grid";
import {
  type Board,
  type Cell,
  type Game,
  hasWall,
  headingAfter,
  type Move,
  mayFinish,
  type Robot,
  type Side,
  stride,
} from "./game.ts";
import { type History, historyAfter, isRebound, mustTurn, startHistory } from "./history.ts";

/** A robot in play. */
export interface Piece extends Robot {
  readonly history: History;
}

/** The state of a game in play. */
export type Lineup = readonly Piece[];

/** Why a move is not allowed. `no stop` is a slide that would end on a diagonal, end where it began, or never end. */
export type Refusal = "blocked" | "no stop" | "rebound" | "not turned";

export interface Played {
  readonly lineup: Lineup;
  /** Every cell that the robot is on, from the one that it leaves to the one where it stops. */
  readonly path: readonly Cell[];
  /** The cells of the path at which a diagonal deflects it. */
  readonly bends: readonly Cell[];
}

/** A game may also start from a lineup in play, whose robots then keep their histories. */
export function startLineup(game: Game): Lineup {
  return game.robots.map((robot: Robot & Partial<Piece>) => ({
    color: robot.color,
    cell: robot.cell,
    history: robot.history ?? startHistory(game, robot),
  }));
}

export function isSolved(game: Game, lineup: Lineup): boolean {
  return lineup.some((piece) => isOnGoal(game, piece) && !mustTurn(piece.history));
}

/** Makes a move of one of the lineup's robots, or says why it is not allowed. */
export function play(game: Game, lineup: Lineup, { robot, direction }: Move): Played | Refusal {
  const index = lineup.findIndex(({ color }) => color === robot);
  const piece = lineup[index];
  const side = DIRECTIONS.indexOf(direction);
  const path = [piece.cell];
  const end = slide(game.board, lineup, piece, side, path);
  if (end === piece.cell) return path.length === 1 ? "blocked" : "no stop";
  const moved = afterSlide(game, piece, side, end);
  if (typeof moved === "string") return moved;
  const bends = path.filter((cell) => (game.board.diagonals.get(cell)?.color ?? robot) !== robot);
  return { lineup: lineup.with(index, moved), path, bends };
}

/** Makes a list of moves from the start, all of which must be allowed. */
export function playAll(game: Game, moves: readonly Move[]): Played[] {
  let lineup = startLineup(game);
  return moves.map((move) => {
    const played = play(game, lineup, move);
    if (typeof played === "string") throw new Error(`${move.robot} cannot move ${move.direction}: ${played}`);
    lineup = played.lineup;
    return played;
  });
}

/**
 * Where a robot stops, found one cell at a time. Its own cell means that the slide is no move. Each cell that it
 * enters is added to `path`.
 */
export function slide(board: Board, robots: readonly Robot[], mover: Robot, side: Side, path?: Cell[]): Cell {
  let cell = mover.cell;
  let heading = side;
  while (!hasWall(board, cell, heading)) {
    const next = cell + stride(board, heading);
    if (next !== mover.cell && robots.some((robot) => robot.cell === next)) break;
    cell = next;
    path?.push(cell);
    const diagonal = board.diagonals.get(cell);
    if (diagonal !== undefined) heading = headingAfter(diagonal, mover.color, heading);
    // A slide can be run backwards, so one that never ends comes round to its own beginning.
    if (cell === mover.cell && heading === side) break;
  }
  return board.diagonals.has(cell) ? mover.cell : cell;
}

/** The piece after a slide that ends on `cell`, unless an optional rule forbids that slide. */
export function afterSlide(game: Game, piece: Piece, side: Side, cell: Cell): Piece | Refusal {
  if (isRebound(piece.history, side)) return "rebound";
  const moved = { color: piece.color, cell, history: historyAfter(piece.history, side, game.noRebounds) };
  return isOnGoal(game, moved) && mustTurn(moved.history) ? "not turned" : moved;
}

function isOnGoal(game: Game, robot: Robot): boolean {
  return robot.cell === game.goal.cell && mayFinish(game, robot.color);
}
