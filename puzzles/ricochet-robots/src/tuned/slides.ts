// Two cells are on one line, with no wall between, exactly when a slide from each has the same wall stop.

import { type Cell, DOWN, LEFT, RIGHT, type Side, UP } from "../game.ts";
import type { Course } from "./course.ts";
import { endOf, originOf, type Slide, sideOf } from "./record.ts";

/** Writes where a robot stops towards each side: its four wall stops, cut short at the other robots. */
export function findEnds({ stops, robotCount, board }: Course, cells: Int32Array, from: Cell, ends: Int32Array): void {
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

/**
 * Two slides that have nothing to do with each other lead to one state in either order, so only one order is tried:
 * the slide from the lower cell first. This says whether a slide should have come before `last`.
 *
 * No state is lost. Of all the slides that end a shortest path to it, take the one from the highest cell. Were that
 * turned away, `last` would end a shortest path to the state too, and from a higher cell still.
 */
export function isOutOfOrder({ stops, strides }: Course, from: Cell, to: Cell, side: Side, last: Slide): boolean {
  if (from >= originOf(last)) return false;
  const line = stops[4 * from + side];
  const lastSide = sideOf(last);
  const touchesThis = stops[4 * originOf(last) + side] === line || stops[4 * endOf(last) + side] === line;
  const endsOnLastLine = stops[4 * to + lastSide] === stops[4 * endOf(last) + lastSide];
  const stoppedLast = from === endOf(last) + strides[lastSide];
  return !(touchesThis || endsOnLastLine || stoppedLast);
}
