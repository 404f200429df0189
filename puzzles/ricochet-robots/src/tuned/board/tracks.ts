// Where slides lead on an empty board. Diagonals bend them, and differently for each colour.

import {
  type Board,
  type Cell,
  type Color,
  hasWall,
  headingAfter,
  SIDES,
  type Side,
  stride,
} from "../../rules/game.ts";

/** A cell and a heading, as `4 * cell + side`. */
export type Pose = number;

export const poseOf = (cell: Cell, side: Side): Pose => (cell << 2) | side;
export const cellAt = (pose: Pose): Cell => pose >> 2;
export const headingAt = (pose: Pose): Side => pose & 3;

/**
 * For each pose, the next one of a slide, or `END`. Cells with diagonals are skipped, as no robot stops there. Slides
 * are reversible, so a track also leads to every cell from which a robot can arrive. It may be a loop.
 */
export type Tracks = Int32Array;
export const END: Pose = -1;

/** The tracks of the board without its diagonals. */
export function straightTracks(board: Board): Tracks {
  const { walls } = board;
  const tracks = new Int32Array(4 * walls.length);
  for (let side = 0; side < 4; side++) {
    const step = stride(board, side);
    for (let cell = 0; cell < walls.length; cell++) {
      tracks[poseOf(cell, side)] = poseOf(cell + step, side) | -((walls[cell] >> side) & 1);
    }
  }
  return tracks;
}

export function bentTracks({ diagonals }: Board, straight: Tracks, color: Color): Tracks {
  return straight.map((next, pose) => {
    if (diagonals.has(cellAt(pose))) return END;
    let at = next;
    for (let diagonal = diagonals.get(cellAt(at)); diagonal !== undefined; diagonal = diagonals.get(cellAt(at))) {
      at = straight[poseOf(cellAt(at), headingAfter(diagonal, color, headingAt(at)))];
    }
    return at;
  });
}

/** For each cell, one bit for each side on which no blocker can stand, because of a wall or a diagonal. */
export function closedSides(board: Board): Uint8Array {
  if (board.diagonals.size === 0) return board.walls;
  const isClosed = (cell: Cell, side: Side): boolean =>
    hasWall(board, cell, side) || board.diagonals.has(cell + stride(board, side));
  return board.walls.map((_, cell) => SIDES.reduce((bits, side) => bits | (Number(isClosed(cell, side)) << side), 0));
}
