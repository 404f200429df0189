// The bound for a finisher and one helper. Read any solution backwards. Either the finisher stops only at walls, or
// there is a last robot that it bounces off: the helper. So the solution is at least as long as the shorter of
//
//     the finisher's route on walls alone, and
//     free moves by both  +  the bounce  +  the finisher's route on walls alone from there.
//
// Unlike the solo bound, this counts the moves that bring a blocker to where it is needed.

import { type Cell, hasWall } from "../game.ts";
import { type Levels, loneLevels } from "./backwards.ts";
import type { Course } from "./course.ts";
import { moveHelperFreely, type Reach, reaches } from "./free-moves.ts";
import { bitOf, layOutTable, planeCount, planeOf, type Table } from "./table.ts";

export function pairTable(course: Course, depth: number, bits: Int32Array): Table {
  const table = layOutTable(course, 1, depth, bits);
  const alone = loneLevels(course, "at walls");
  for (let plane = 0; plane < planeCount(course); plane++) fillPlane(course, alone, table, plane);
  return table;
}

function fillPlane(course: Course, alone: Levels, table: Table, plane: number): void {
  const { cellCount } = course;
  const reach = reaches(course, plane, table.depth);
  const helped = new Int32Array(cellCount);
  const lines = new Int32Array(2 * cellCount);
  let unhelped = 0;
  for (let moves = 0; moves <= table.depth; moves++) {
    moveHelperFreely(course, helped, 0, lines);
    for (let free = 0; free < Math.min(moves, reach.length); free++) {
      addBounces(course, alone[moves - 1 - free] ?? [], reach[free], helped);
    }
    unhelped |= cellsInPlane(alone[moves] ?? [], plane);
    writeRow(table.bits, moves * table.layerSize + plane * table.planeSize, helped, unhelped);
  }
}

/** With a helper just beyond one of these cells, the finisher can stop on it from anywhere in its run-up. */
function addBounces(course: Course, landings: readonly Cell[], { runUps }: Reach, helped: Int32Array): void {
  const { board, strides } = course;
  for (const cell of landings) {
    for (let side = 0; side < 4; side++) {
      if (!hasWall(board, cell, side)) helped[cell + strides[side]] |= runUps[4 * cell + side];
    }
  }
}

export function cellsInPlane(cells: readonly Cell[], plane: number): number {
  let word = 0;
  for (const cell of cells) if (planeOf(cell) === plane) word |= bitOf(cell);
  return word;
}

function writeRow(bits: Int32Array, start: number, helped: Int32Array, unhelped: number): void {
  for (let helper = 0; helper < helped.length; helper++) bits[start + helper] = helped[helper] | unhelped;
}
