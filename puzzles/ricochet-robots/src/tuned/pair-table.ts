// The bound for a finisher and one helper. Read any solution backwards. Either the finisher stops only at walls, or
// there is a last robot that it bounces off: the helper. So the solution is at least as long as the shorter of
//
//     the finisher's route on walls alone, and
//     free moves by both  +  the bounce  +  the finisher's route on walls alone from there.
//
// Unlike the solo bound, this counts the moves that bring a blocker to where it is needed.

import { loneLevels } from "./backwards.ts";
import type { Course } from "./course.ts";
import { FreeMoves, freeMovesWords } from "./free-moves.ts";
import type { Memory } from "./memory.ts";
import { cellsInPlane, layOutTable, planeCount, type Table, tableWords } from "./table.ts";

export function pairTable(course: Course, depth: number, memory: Memory): Table {
  const table = layOutTable(course, 1, depth, memory.allocate(tableWords(course, 1, depth)));
  const alone = loneLevels(course, "at walls", depth);
  const freeMoves = new FreeMoves(course, memory.allocate(freeMovesWords(course, depth)));
  /** By the helper's cell: the finishers that are in time with a bounce off it. */
  const helped = memory.allocate(course.cellCount);

  for (let plane = 0; plane < planeCount(course); plane++) {
    const usefulFreeMoves = freeMoves.usePlane(plane);
    helped.fill(0);
    let unhelped = 0;
    for (let moves = 0; moves <= depth; moves++) {
      if (moves > 1) freeMoves.spread(helped, 0);
      for (let free = 0; free < Math.min(moves, usefulFreeMoves); free++) {
        const landings = alone[moves - 1 - free];
        for (let index = 0; index < landings.length; index++) freeMoves.addBounces(landings[index], free, helped, 0);
      }
      unhelped |= cellsInPlane(alone[moves], plane);
      writeRow(table.bits, moves * table.layerSize + plane * table.planeSize, helped, unhelped);
    }
  }
  return table;
}

function writeRow(bits: Int32Array, start: number, helped: Int32Array, unhelped: number): void {
  for (let helper = 0; helper < helped.length; helper++) bits[start + helper] = helped[helper] | unhelped;
}
