// The same search in a loop of its own, over flat arrays. A hike can be far longer than the call stack is deep, so the
// loop keeps a stack of the turnings that it has yet to try.

import type { Cell } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { depthFirst } from "@switchback/search";
import { type Hike, type Trails, terrainOf } from "../trails.ts";

/** A cell's number among those that can be reached. The start is 0. */
type Place = number;

/** A place to step onto, after going back until the hike has that length. */
type Turning = { place: Place; length: number };

const NOWHERE = -1;

export function byCells(trails: Trails, { report }: Context): Outcome<Hike> {
  const { cells, exits } = numberCells(trails);
  const end = cells.indexOf(trails.end);
  const hike = new Int32Array(cells.length);
  const visited = new Uint8Array(cells.length);
  const turnings: Turning[] = [{ place: 0, length: 0 }];
  let longest = new Int32Array(0);
  let length = 0;
  let states = 0;
  for (let turning = turnings.pop(), tries = 1; turning !== undefined; turning = turnings.pop(), tries++) {
    while (length > turning.length) visited[hike[--length]] = 0;
    for (let place = turning.place; place !== NOWHERE; ) {
      visited[place] = 1;
      hike[length++] = place;
      let onward = NOWHERE;
      for (let exit = 5 * place, next = exits[exit]; next !== NOWHERE; next = exits[++exit]) {
        if (visited[next] === 1) continue;
        if (onward !== NOWHERE) turnings.push({ place: onward, length });
        onward = next;
      }
      place = onward;
    }
    if (hike[length - 1] === end && length > longest.length) longest = hike.slice(0, length);
    states += length - turning.length;
    if (tries % 4096 === 0) report({ states });
  }
  report({ states });
  if (longest.length === 0) return undefined;
  return {
    answer: longest.length - 1,
    solution: () => Array.from(longest, (place) => trails.grid.point(cells[place])),
  };
}

/** The places one step on from `place` are listed in `exits` from `5 * place`, up to the first `NOWHERE`. */
function numberCells({ grid, start, end, slopes }: Trails): { cells: Cell[]; exits: Int32Array } {
  const moves = grid.moves(terrainOf(grid, slopes));
  // Depth-first order keeps the cells of a corridor side by side in memory.
  const cells = [...depthFirst({ start, size: grid.size, moves })];
  const places = new Int32Array(grid.size);
  for (const [place, cell] of cells.entries()) places[cell] = place;
  const exits = new Int32Array(5 * cells.length).fill(NOWHERE);
  for (const [place, cell] of cells.entries()) {
    const onward: Place[] = [];
    if (cell !== end) moves(cell, (next) => onward.push(places[next]));
    exits.set(
      onward.sort((a, b) => a - b),
      5 * place,
    );
  }
  return { cells, exits };
}
