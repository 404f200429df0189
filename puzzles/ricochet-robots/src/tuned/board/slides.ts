// Where slides end among the other robots, and which two slides commute.

import { type Cell, DOWN, hasWall, LEFT, RIGHT, type Side, UP } from "../../rules/game.ts";
import type { SearchConfig } from "./config.ts";
import { cellAt, END, headingAt, poseOf } from "./tracks.ts";

/** A robot's number and a side, as `4 * robot + side`. */
export type MoveNumber = number;

/** A move as `from` (12 bits), `to` (12 bits) and then its `MoveNumber`. */
export type Slide = number;

export const slideOf = (from: Cell, to: Cell, move: MoveNumber): Slide => from | (to << 12) | (move << 24);
export const moveOf = (slide: Slide): MoveNumber => slide >> 24;
const originOf = (slide: Slide): Cell => slide & 0xfff;
const endOf = (slide: Slide): Cell => (slide >> 12) & 0xfff;
const sideOf = (slide: Slide): Side => moveOf(slide) & 3;

/** Writes where a robot stops towards each side. Its own cell means that there is no such move. */
export function findEnds(config: SearchConfig, cells: Int32Array, robot: number, ends: Int32Array): void {
  if (!config.hasDiagonals) findStraightEnds(config, cells, cells[robot], ends);
  else for (let side = 0; side < 4; side++) ends[side] = bentEnd(config, cells, robot, side);
}

/** The four wall stops, cut short at other robots. Two cells are on one line exactly when they share a wall stop. */
function findStraightEnds(
  { stops, robotCount, board }: SearchConfig,
  cells: Int32Array,
  from: Cell,
  ends: Int32Array,
): void {
  const column = stops[4 * from + UP];
  const row = stops[4 * from + LEFT];
  let up = column;
  let left = row;
  let right = stops[4 * from + RIGHT];
  let down = stops[4 * from + DOWN];
  for (let robot = 0; robot < robotCount; robot++) {
    const other = cells[robot];
    if (stops[4 * other + LEFT] === row) {
      if (other > from) right = Math.min(right, other - 1);
      else if (other < from) left = Math.max(left, other + 1);
    } else if (stops[4 * other + UP] === column) {
      if (other > from) down = Math.min(down, other - board.width);
      else up = Math.max(up, other + board.width);
    }
  }
  ends[UP] = up;
  ends[RIGHT] = right;
  ends[DOWN] = down;
  ends[LEFT] = left;
}

/** Follows the robot's track to its end or to another robot. A loop, or a stop on a diagonal, is no move. */
function bentEnd(config: SearchConfig, cells: Int32Array, robot: number, side: Side): Cell {
  const tracks = config.tracks[robot];
  const from = cells[robot];
  const start = poseOf(from, side);
  let at = start;
  for (let next = tracks[at]; next !== END && !hasOtherRobot(config, cells, robot, cellAt(next)); next = tracks[at]) {
    if (next === start) return from;
    at = next;
  }
  const to = cellAt(at);
  return hasWall(config.board, to, headingAt(at)) || isOpen(config, to, headingAt(at)) ? to : from;
}

export function hasOtherRobot({ robotCount }: SearchConfig, cells: Int32Array, mover: number, cell: Cell): boolean {
  for (let robot = 0; robot < robotCount; robot++) if (cells[robot] === cell && robot !== mover) return true;
  return false;
}

/** Whether a blocker can stand on this side of a cell. */
export function isOpen({ closedSides }: SearchConfig, cell: Cell, side: Side): boolean {
  return (closedSides[cell] & (1 << side)) === 0;
}

/**
 * Partial-order reduction, for straight slides. Two slides that do not touch lead to one state in either order, so only
 * one order is tried: the slide from the lower cell first. This says whether a slide should have come before `last`.
 *
 * No state is lost. Of all the slides that end a shortest path to it, take the one from the highest cell. Were that
 * pruned, `last` would end a shortest path to the state too, and from a higher cell still.
 */
export function isOutOfOrder(config: SearchConfig, from: Cell, to: Cell, side: Side, last: Slide): boolean {
  if (from >= originOf(last) || config.hasDiagonals) return false;
  const { stops, strides } = config;
  const line = stops[4 * from + side];
  const lastSide = sideOf(last);
  const touchesThis = stops[4 * originOf(last) + side] === line || stops[4 * endOf(last) + side] === line;
  const endsOnLastLine = stops[4 * to + lastSide] === stops[4 * endOf(last) + lastSide];
  const stoppedLast = from === endOf(last) + strides[lastSide];
  return !(touchesThis || endsOnLastLine || stoppedLast);
}
