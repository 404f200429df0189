// The same search in a loop of its own, over flat arrays. A hike can be far longer than the call stack is deep, so the
// loop keeps a stack of the turnings that it has yet to try.

import type { Cell } from "@switchback/grid";
import type { Context } from "@switchback/puzzle";
import { depthFirst } from "@switchback/search";
import { type Longest, type Trails, terrainOf } from "../trails.ts";

/** A cell's number among those that can be reached. The start is 0. */
type Place = number;

const NOWHERE = -1;

export function byCells(trails: Trails, { report }: Context): Longest | undefined {
  const { cells, exits } = numberCells(trails);
  const end = cells.indexOf(trails.end);
  const hiker = new Hiker(cells.length, exits);
  let longest = new Int32Array(0);
  for (let tries = 1; hiker.tryNextTurning(); tries++) {
    const { hike, length } = hiker;
    if (hike[length - 1] === end && length > longest.length) longest = hike.slice(0, length);
    if (tries % 4096 === 0) report({ states: hiker.stepsTaken });
  }
  report({ states: hiker.stepsTaken });
  if (longest.length === 0) return undefined;
  return {
    answer: longest.length - 1,
    solution: () => Array.from(longest, (place) => trails.grid.point(cells[place])),
  };
}

class Hiker {
  /** The first `length` of these places are the hike so far. */
  readonly hike: Int32Array;
  length = 0;
  stepsTaken = 0;
  readonly #visited: Uint8Array;
  readonly #exits: Int32Array;
  /** Each is a place to step onto, after going back until the hike has that length. */
  readonly #turnings: { place: Place; length: number }[] = [{ place: 0, length: 0 }];

  constructor(placeCount: number, exits: Int32Array) {
    this.hike = new Int32Array(placeCount);
    this.#visited = new Uint8Array(placeCount);
    this.#exits = exits;
  }

  /** Goes back to the last untried turning, and walks on from it until stuck. Returns false if there is none. */
  tryNextTurning(): boolean {
    const turning = this.#turnings.pop();
    if (turning === undefined) return false;
    const visited = this.#visited;
    const exits = this.#exits;
    let { hike, length } = this;
    while (length > turning.length) visited[hike[--length]] = 0;

    for (let place = turning.place; place !== NOWHERE; ) {
      visited[place] = 1;
      hike[length++] = place;
      let onward = NOWHERE;
      for (let exit = 5 * place, next = exits[exit]; next !== NOWHERE; next = exits[++exit]) {
        if (visited[next] === 1) continue;
        if (onward !== NOWHERE) this.#turnings.push({ place: onward, length });
        onward = next;
      }
      place = onward;
    }
    this.length = length;
    this.stepsTaken += length - turning.length;
    return true;
  }
}

/** The places one step on from `place` are listed in `exits` from `5 * place`, up to the first `NOWHERE`. */
function numberCells({ grid, start, end, slopes }: Trails): { cells: Cell[]; exits: Int32Array } {
  const moves = grid.moves(terrainOf(grid, slopes));
  const onward = (cell: Cell): Cell[] => {
    const cells: Cell[] = [];
    if (cell !== end) moves(cell, (next) => cells.push(next));
    return cells;
  };
  // Depth-first order keeps the cells of a corridor side by side in memory.
  const cells = [
    ...depthFirst({
      start,
      size: grid.size,
      moves: (cell, go) => {
        for (const next of onward(cell)) go(next);
      },
    }),
  ];
  const places = new Int32Array(grid.size);
  for (const [place, cell] of cells.entries()) places[cell] = place;
  const exits = new Int32Array(5 * cells.length).fill(NOWHERE);
  for (const [place, cell] of cells.entries()) {
    exits.set(Int32Array.from(onward(cell), (next) => places[next]).sort(), 5 * place);
  }
  return { cells, exits };
}
