// Breadth-first searches from the goal, for one robot and for two. They seed the tables of lower bounds.

import { type Cell, facing, hasWall, type Side } from "../game.ts";
import type { Course } from "./course.ts";

/** States by their distance from the goal: `levels[n]` lists those that finish in `n` moves. */
export type Levels = readonly (readonly number[])[];

/** The cells of a lone robot that may stop anywhere (`free`), or only at walls: to `depth`, or as far as they go. */
export function loneLevels(course: Course, stopping: "free" | "at walls", depth?: number): Levels {
  const { board, stops, strides, goal } = course;
  const isFree = stopping === "free";
  const isSeen = new Uint8Array(course.cellCount);
  isSeen[goal] = 1;
  const levels = [[goal]];
  while (depth === undefined || levels.length <= depth) {
    const next: Cell[] = [];
    for (const cell of levels[levels.length - 1]) {
      for (let back = 0; back < 4; back++) {
        if (!isFree && !hasWall(board, cell, facing(back))) continue;
        for (let from = cell; from !== stops[4 * cell + back]; ) {
          from += strides[back];
          if (isSeen[from] === 0) next.push(from);
          isSeen[from] = 1;
        }
      }
    }
    if (next.length === 0 && depth === undefined) break;
    levels.push(next);
  }
  return levels;
}

/** A finisher's cell in the high half, and its helper's in the low half. */
type Duo = number;

export const finisherOf = (duo: Duo): Cell => duo >> 16;
export const helperOf = (duo: Duo): Cell => duo & 0xffff;

/**
 * The duos that finish by real moves with no other robot on the board, and sooner than the finisher could alone.
 * `alone` is that robot's own search, and this one goes as deep.
 */
export function duoLevels(course: Course, alone: Levels): Levels {
  const { board, cellCount, stops, strides } = course;
  const isSeen = new Uint8Array(cellCount * cellCount);
  const levels: Duo[][] = [[]];

  /** Adds each duo from which one of its robots, heading for `side`, slides to where it stands now. */
  function undoSlide(mover: Cell, other: Cell, side: Side, isFinisher: boolean): void {
    if (!hasWall(board, mover, side) && mover + strides[side] !== other) return;
    for (let from = mover; from !== stops[4 * mover + facing(side)]; ) {
      from -= strides[side];
      if (from === other) return;
      const finisher = isFinisher ? from : other;
      const helper = isFinisher ? other : from;
      if (isSeen[finisher * cellCount + helper] === 0) levels[levels.length - 1].push((finisher << 16) | helper);
      isSeen[finisher * cellCount + helper] = 1;
    }
  }

  for (let moves = 0; moves < alone.length; moves++) {
    for (const cell of alone[moves]) isSeen.fill(1, cell * cellCount, (cell + 1) * cellCount);
    if (moves === 0) continue;
    levels.push([]);
    for (let side = 0; side < 4; side++) {
      for (const cell of alone[moves - 1]) {
        if (!hasWall(board, cell, side)) undoSlide(cell, cell + strides[side], side, true);
      }
      for (const duo of levels[moves - 1]) {
        undoSlide(finisherOf(duo), helperOf(duo), side, true);
        undoSlide(helperOf(duo), finisherOf(duo), side, false);
      }
    }
  }
  return levels;
}
