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

import { shareWork, type Threads } from "@switchback/puzzle";
import { facing } from "../../rules/game.ts";
import type { SearchConfig } from "../board/config.ts";
import { isOpen } from "../board/slides.ts";
import { cellAt, END, poseOf } from "../board/tracks.ts";
import type { Arena } from "../storage/arena.ts";
import { finisherOf, helperOf, type Levels, pairLevels, soloLevels } from "./backward-search.ts";
import { FinisherMoves, Lines } from "./free-moves.ts";
import { bitOf, cellsInPlane, layOutTable, planeCount, planeOf, type Table, tableWords } from "./table.ts";

export interface TrioJob {
  readonly kind: "trio table";
  readonly config: SearchConfig;
  readonly solo: Levels;
  readonly pairs: Levels;
  readonly table: Table;
}

export function trioTable(config: SearchConfig, depth: number, arena: Arena, threads: Threads): Table {
  const table = layOutTable(config, 2, depth, arena.allocate(tableWords(config, 2, depth)));
  const solo = soloLevels(config, depth);
  const job: TrioJob = { kind: "trio table", config, solo, pairs: pairLevels(config, solo), table };
  shareWork(threads, job, planeCount(config), (plane) => fillTrioPlane(job, plane));
  return table;
}

/** One chunk of the job. "In time" means able to finish within the moves of the layer in hand. */
export function fillTrioPlane({ config, solo, pairs, table }: TrioJob, plane: number): undefined {
  const { cellCount } = config;
  const finisherMoves = new FinisherMoves(config, new Int32Array(table.depth * cellCount));
  const helperLines = new Lines(cellCount, config.helperTracks);
  const usefulFreeMoves = finisherMoves.usePlane(plane);
  /** By the cells of both helpers: the finishers that are in time with a bounce off the second. */
  const byThree = new Int32Array(cellCount * cellCount);
  /** By the helper's cell: the finishers that are in time with real moves alone. */
  const byTwo = new Int32Array(cellCount);
  /** By the helper's cell: the finishers that are in time with free moves of their own, and then real ones. */
  const byTwoFreely = new Int32Array(cellCount);
  let unhelped = 0;

  for (let moves = 0; moves <= table.depth; moves++) {
    // The first pair takes a move, so the first trio takes two, and there is nothing to spread before the third.
    for (let helper = 0; moves > 2 && helper < cellCount; helper++) helperLines.spread(byThree, helper * cellCount);
    for (let free = 0; free < Math.min(moves, usefulFreeMoves); free++) {
      for (const pair of pairs[moves - 1 - free]) {
        finisherMoves.addBounces(finisherOf(pair), free, byThree, helperOf(pair) * cellCount);
        byTwoFreely[helperOf(pair)] |= finisherMoves.finishersNear(finisherOf(pair), free);
      }
    }
    addHelperBounces(config, byTwoFreely, byThree);
    for (let helper = 0; helper < cellCount; helper++) letHelpersSwap(byThree, cellCount, helper);

    unhelped |= cellsInPlane(solo[moves], plane);
    addPairs(pairs[moves], plane, byTwo);
    const start = moves * table.layerSize + plane * table.planeSize;
    for (let helper = 0; helper < cellCount; helper++) {
      writeRow(table.bits, start, helper * cellCount, byThree, byTwo, byTwo[helper] | unhelped);
    }
  }
}

/** The helper reaches each cell by stopping against a third robot, from anywhere behind it. */
function addHelperBounces(config: SearchConfig, byTwoFreely: Int32Array, byThree: Int32Array): void {
  const { strides, cellCount, helperTracks } = config;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let side = 0; side < 4; side++) {
      if (!isOpen(config, cell, side)) continue;
      const third = cell + strides[side];
      for (const tracks of helperTracks) {
        for (let at = tracks[poseOf(cell, facing(side))]; at !== END && cellAt(at) !== third; at = tracks[at]) {
          byThree[third * cellCount + cellAt(at)] |= byTwoFreely[cell];
        }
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

function addPairs(pairs: readonly number[], plane: number, byTwo: Int32Array): void {
  for (const pair of pairs) if (planeOf(finisherOf(pair)) === plane) byTwo[helperOf(pair)] |= bitOf(finisherOf(pair));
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
