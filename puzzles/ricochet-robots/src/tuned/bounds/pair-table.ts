// The bound for a finisher and one helper. Read any solution backwards. Either the finisher stops only at walls, or
// there is a last robot that it bounces off: the helper. So the solution is at least as long as the shorter of
//
//     the finisher's route on walls alone, and
//     free moves by both  +  the bounce  +  the finisher's route on walls alone from there.
//
// Unlike the solo bound, this counts the moves that bring a blocker to where it is needed.

import type { SearchConfig } from "../board/config.ts";
import type { Arena } from "../storage/arena.ts";
import { soloLevels } from "./backward-search.ts";
import { FinisherMoves, Lines } from "./free-moves.ts";
import { cellsInPlane, layOutTable, planeCount, type Table, tableWords } from "./table.ts";

export function pairTable(config: SearchConfig, depth: number, arena: Arena): Table {
  const table = layOutTable(config, 1, depth, arena.allocate(tableWords(config, 1, depth)));
  const solo = soloLevels(config, depth);
  const finisherMoves = new FinisherMoves(config, arena.allocate(depth * config.cellCount));
  const helperLines = new Lines(config.cellCount, config.helperTracks);
  /** By the helper's cell: the finishers that finish within the moves of this layer by a bounce off it. */
  const helped = arena.allocate(config.cellCount);

  for (let plane = 0; plane < planeCount(config); plane++) {
    const usefulFreeMoves = finisherMoves.usePlane(plane);
    helped.fill(0);
    let unhelped = 0;
    for (let moves = 0; moves <= depth; moves++) {
      if (moves > 1) helperLines.spread(helped, 0);
      for (let free = 0; free < Math.min(moves, usefulFreeMoves); free++) {
        const landings = solo[moves - 1 - free];
        for (let index = 0; index < landings.length; index++)
          finisherMoves.addBounces(landings[index], free, helped, 0);
      }
      unhelped |= cellsInPlane(solo[moves], plane);
      writeRow(table.bits, moves * table.layerSize + plane * table.planeSize, helped, unhelped);
    }
  }
  return table;
}

function writeRow(bits: Int32Array, start: number, helped: Int32Array, unhelped: number): void {
  for (let helper = 0; helper < helped.length; helper++) bits[start + helper] = helped[helper] | unhelped;
}
