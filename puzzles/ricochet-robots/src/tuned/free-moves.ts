// A free move is a slide that may end on any cell, as if a blocker stood ready there. Every word in this file is a set
// of the finisher's cells within one plane, so each `|` deals with 32 finishers at once.

import { type Cell, facing, hasWall, LEFT, UP } from "../game.ts";
import type { Course } from "./course.ts";
import { bitOf, planeOf } from "./table.ts";

export function freeMovesWords(course: Course, depth: number): number {
  return (2 + depth) * course.cellCount;
}

export class FreeMoves {
  private readonly course: Course;
  /** A word for each row and each column between walls, known by the cell at its left or upper end. */
  private readonly lines: Int32Array;
  /** At `moves * cellCount + cell`: the finishers that are within so many free moves of that cell. */
  private readonly near: Int32Array;

  /** `space` is scratch memory of `freeMovesWords`. */
  constructor(course: Course, space: Int32Array) {
    this.course = course;
    this.lines = space.subarray(0, 2 * course.cellCount);
    this.near = space.subarray(2 * course.cellCount);
  }

  /** Turns to the finishers of a plane. Returns how many numbers of free moves, from 0, take them somewhere new. */
  usePlane(plane: number): number {
    const { near } = this;
    const { cellCount } = this.course;
    for (let cell = 0; cell < cellCount; cell++) near[cell] = planeOf(cell) === plane ? bitOf(cell) : 0;
    let moves = 1;
    for (let start = cellCount; start < near.length; start += cellCount, moves++) {
      near.copyWithin(start, start - cellCount, start);
      if (!this.spread(near, start)) break;
    }
    return moves;
  }

  finishersNear(cell: Cell, moves: number): number {
    return this.near[moves * this.course.cellCount + cell];
  }

  /**
   * One more free move for the robot whose cells index `words`, from `start` on: each word becomes the union of all
   * those in line with it. Says whether any grew.
   */
  spread(words: Int32Array, start: number): boolean {
    const { lines } = this;
    const { stops, cellCount } = this.course;
    lines.fill(0);
    for (let cell = 0; cell < cellCount; cell++) {
      const word = words[start + cell];
      lines[stops[4 * cell + LEFT]] |= word;
      lines[cellCount + stops[4 * cell + UP]] |= word;
    }
    let gained = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      const word = lines[stops[4 * cell + LEFT]] | lines[cellCount + stops[4 * cell + UP]];
      gained |= word ^ words[start + cell];
      words[start + cell] = word;
    }
    return gained !== 0;
  }

  /**
   * To the word of each cell beside `landing`, adds the finishers that could line up in so many free moves and then
   * stop on `landing` against a blocker in that cell.
   */
  addBounces(landing: Cell, moves: number, words: Int32Array, start: number): void {
    const { board, stops, strides } = this.course;
    for (let side = 0; side < 4; side++) {
      if (hasWall(board, landing, side)) continue;
      const step = strides[side];
      const farthest = stops[4 * landing + facing(side)];
      let finishers = 0;
      for (let from = landing; from !== farthest; from -= step) finishers |= this.finishersNear(from - step, moves);
      words[start + landing + step] |= finishers;
    }
  }
}
