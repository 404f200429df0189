// The bound for a finisher and two helpers: the pair bound's argument, taken one robot further. Reading a solution
// backwards, the finisher and its helper make only real moves until one of them bounces off a third robot. So the
// solution is at least as long as the shorter of
//
//     the real moves of one or two robots on an otherwise empty board, and
//     free moves by all three  +  the bounce off the third  +  the real moves of the other two from there.
//
// Free moves of different robots do not affect each other, so their order is ours to choose. The finisher's are
// looked up, and the helpers' are added a layer at a time. No step moves a bit within a word, so each plane is a
// separate job for any thread.

import { facing, hasWall } from "../game.ts";
import { duoLevels, finisherOf, helperOf, type Levels, loneLevels } from "./backwards.ts";
import type { Course } from "./course.ts";
import { FreeMoves, freeMovesWords } from "./free-moves.ts";
import type { Memory } from "./memory.ts";
import { bitOf, cellsInPlane, layOutTable, planeCount, planeOf, type Table, tableWords } from "./table.ts";
import { CARRY_ON, type Crew, shareOut } from "./teamwork.ts";

export interface TrioJob {
  readonly kind: "trio table";
  readonly course: Course;
  readonly alone: Levels;
  readonly duos: Levels;
  readonly table: Table;
}

export function trioTable(course: Course, depth: number, memory: Memory, crew: Crew): Table {
  const table = layOutTable(course, 2, depth, memory.allocate(tableWords(course, 2, depth), crew.threads > 1));
  const alone = loneLevels(course, "at walls", depth);
  const job: TrioJob = { kind: "trio table", course, alone, duos: duoLevels(course, alone), table };
  shareOut(crew, job, planeCount(course), (plane) => fillTrioPlane(job, plane));
  return table;
}

/** One chunk of the job. "In time" means able to finish within the moves of the layer in hand. */
export function fillTrioPlane({ course, alone, duos, table }: TrioJob, plane: number): number {
  const { cellCount } = course;
  const freeMoves = new FreeMoves(course, new Int32Array(freeMovesWords(course, table.depth)));
  const usefulFreeMoves = freeMoves.usePlane(plane);
  /** By the cells of both helpers: the finishers that are in time with a bounce off the second. */
  const byThree = new Int32Array(cellCount * cellCount);
  /** By the helper's cell: the finishers that are in time with real moves alone. */
  const byTwo = new Int32Array(cellCount);
  /** By the helper's cell: the finishers that are in time with free moves of their own, and then real ones. */
  const byTwoFreely = new Int32Array(cellCount);
  let unhelped = 0;

  for (let moves = 0; moves <= table.depth; moves++) {
    // The first duo takes a move, so the first trio takes two, and there is nothing to spread before the third.
    for (let helper = 0; moves > 2 && helper < cellCount; helper++) freeMoves.spread(byThree, helper * cellCount);
    for (let free = 0; free < Math.min(moves, usefulFreeMoves); free++) {
      for (const duo of duos[moves - 1 - free]) {
        freeMoves.addBounces(finisherOf(duo), free, byThree, helperOf(duo) * cellCount);
        byTwoFreely[helperOf(duo)] |= freeMoves.finishersNear(finisherOf(duo), free);
      }
    }
    addHelperBounces(course, byTwoFreely, byThree);
    for (let helper = 0; helper < cellCount; helper++) letHelpersSwap(byThree, cellCount, helper);

    unhelped |= cellsInPlane(alone[moves], plane);
    addDuos(duos[moves], plane, byTwo);
    const start = moves * table.layerSize + plane * table.planeSize;
    for (let helper = 0; helper < cellCount; helper++) {
      writeRow(table.bits, start, helper * cellCount, byThree, byTwo, byTwo[helper] | unhelped);
    }
  }
  return CARRY_ON;
}

/** The helper reaches each cell by stopping against a third robot, from anywhere behind it. */
function addHelperBounces(course: Course, byTwoFreely: Int32Array, byThree: Int32Array): void {
  const { board, stops, strides, cellCount } = course;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let side = 0; side < 4; side++) {
      if (hasWall(board, cell, side)) continue;
      const row = (cell + strides[side]) * cellCount;
      for (let from = cell; from !== stops[4 * cell + facing(side)]; ) {
        from -= strides[side];
        byThree[row + from] |= byTwoFreely[cell];
      }
    }
  }
}

/** Either helper can play either part. This also turns the free move given to one into a free move for the other. */
function letHelpersSwap(byThree: Int32Array, cellCount: number, first: number): void {
  for (let second = 0; second < first; second++) {
    const word = byThree[first * cellCount + second] | byThree[second * cellCount + first];
    byThree[first * cellCount + second] = word;
    byThree[second * cellCount + first] = word;
  }
}

function addDuos(duos: readonly number[], plane: number, byTwo: Int32Array): void {
  for (const duo of duos) if (planeOf(finisherOf(duo)) === plane) byTwo[helperOf(duo)] |= bitOf(finisherOf(duo));
}

function writeRow(
  bits: Int32Array,
  start: number,
  row: number,
  byThree: Int32Array,
  byTwo: Int32Array,
  wholeRow: number,
): void {
  for (let helper = 0; helper < byTwo.length; helper++) {
    bits[start + row + helper] = byThree[row + helper] | byTwo[helper] | wholeRow;
  }
}
