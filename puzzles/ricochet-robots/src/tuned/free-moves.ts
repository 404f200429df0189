// A free move is a slide that may end on any cell, as if a blocker stood ready there. Every word in this file is a set
// of the finisher's cells within one plane, so each `|` moves 32 finishers at once.

import { DOWN, LEFT, RIGHT, UP } from "../game.ts";
import type { Course } from "./course.ts";
import { bitOf, planeOf } from "./table.ts";

/** Where the finisher can come from, given some number of free moves. */
export interface Reach {
  /** At `cell`: the cells that are within so many free moves of it. */
  readonly near: Int32Array;
  /** At `4 * cell + side`: the cells that can line up in so many free moves, to slide into it heading for `side`. */
  readonly runUps: Int32Array;
}

/** The reach of 0, 1, 2… free moves, until it stops growing or there are `count` of them. */
export function reaches(course: Course, plane: number, count: number): Reach[] {
  const { cellCount } = course;
  const memory = new Int32Array(5 * cellCount * count + cellCount);
  const nearAt = (moves: number): number => 5 * cellCount * moves;
  for (let cell = 32 * plane; cell < cellCount && planeOf(cell) === plane; cell++) memory[cell] = bitOf(cell);
  const result: Reach[] = [];
  for (let moves = 0; moves < count; moves++) {
    const near = memory.subarray(nearAt(moves), nearAt(moves) + cellCount);
    const runUps = memory.subarray(nearAt(moves) + cellCount, nearAt(moves + 1));
    result.push({ near, runUps });
    sweepRunUps(course, near, runUps);
    if (!widen(near, runUps, memory.subarray(nearAt(moves + 1)))) break;
  }
  return result;
}

/** The run-up to a cell is the cell behind it and that cell's own run-up, unless a wall is between. */
function sweepRunUps({ board }: Course, near: Int32Array, runUps: Int32Array): void {
  const { width, walls } = board;
  for (let cell = 0, mirror = walls.length - 1; mirror >= 0; cell++, mirror--) {
    if (!(walls[cell] & (1 << UP))) runUps[4 * cell + DOWN] = near[cell - width] | runUps[4 * (cell - width) + DOWN];
    if (!(walls[cell] & (1 << LEFT))) runUps[4 * cell + RIGHT] = near[cell - 1] | runUps[4 * (cell - 1) + RIGHT];
    if (!(walls[mirror] & (1 << DOWN))) runUps[4 * mirror + UP] = near[mirror + width] | runUps[4 * (mirror + width)];
    if (!(walls[mirror] & (1 << RIGHT))) runUps[4 * mirror + LEFT] = near[mirror + 1] | runUps[4 * (mirror + 1) + LEFT];
  }
}

/** Writes what is near with one more free move, and says whether that is any more. */
function widen(near: Int32Array, runUps: Int32Array, wider: Int32Array): boolean {
  let gained = 0;
  for (let cell = 0; cell < near.length; cell++) {
    wider[cell] = near[cell] | runUps[4 * cell] | runUps[4 * cell + 1] | runUps[4 * cell + 2] | runUps[4 * cell + 3];
    gained |= wider[cell] ^ near[cell];
  }
  return gained !== 0;
}

/**
 * Gives a helper one more free move. `words` has an entry for each of its cells, from `start` on, and each becomes the
 * union of all those in line with it. A line is known by the cell at its left or upper end. `lines` is scratch space.
 */
export function moveHelperFreely(course: Course, words: Int32Array, start: number, lines: Int32Array): void {
  const { stops, cellCount } = course;
  lines.fill(0);
  for (let cell = 0; cell < cellCount; cell++) {
    const word = words[start + cell];
    lines[stops[4 * cell + LEFT]] |= word;
    lines[cellCount + stops[4 * cell + UP]] |= word;
  }
  for (let cell = 0; cell < cellCount; cell++) {
    words[start + cell] = lines[stops[4 * cell + LEFT]] | lines[cellCount + stops[4 * cell + UP]];
  }
}
