// Tries every hike, one step at a time. A hike can be far longer than the call stack is deep, so the search keeps its own
// list of the turnings that it has yet to try.

import type { Context } from "@switchback/puzzle";
import { type Longest, OPEN_TILES, pointOf, type Slopes, stepsFrom, type Trails } from "../trails.ts";

const NOWHERE = -1;

export function byCells(trails: Trails, slopes: Slopes, { report }: Context): Longest | undefined {
  const { grid, start, end } = trails;
  const exits = tabulateExits(trails, slopes);
  const visited = new Uint8Array(grid.size);
  const hike = new Int32Array(grid.size);
  const turnings = [{ cell: start, steps: 0 }];
  let longest = new Int32Array(0);
  let length = 0;
  let states = 0;

  for (let turning = turnings.pop(), tried = 1; turning !== undefined; turning = turnings.pop(), tried++) {
    // Go back to the turning, and then on for as long as there is a way.
    while (length > turning.steps) visited[hike[--length]] = 0;
    for (let cell = turning.cell; cell !== NOWHERE; ) {
      visited[cell] = 1;
      hike[length++] = cell;
      if (cell === end) {
        if (length > longest.length) longest = hike.slice(0, length);
        break;
      }
      let onward = NOWHERE;
      for (let exit = 5 * cell; exits[exit] !== NOWHERE; exit++) {
        const next = exits[exit];
        if (visited[next] === 1) continue;
        if (onward === NOWHERE) onward = next;
        else turnings.push({ cell: next, steps: length });
      }
      cell = onward;
    }
    states += length - turning.steps;
    if (tried % 4096 === 0) report({ states });
  }

  report({ states });
  if (longest.length === 0) return undefined;
  return { answer: longest.length - 1, solution: () => Array.from(longest, (cell) => pointOf(trails, cell)) };
}

/** The cells one step on from `cell` are listed from `5 * cell`, up to the first `NOWHERE`. */
function tabulateExits(trails: Trails, slopes: Slopes): Int32Array {
  const exits = new Int32Array(5 * trails.grid.size).fill(NOWHERE);
  for (const cell of trails.grid.findAll(OPEN_TILES)) exits.set(stepsFrom(trails, cell, slopes), 5 * cell);
  return exits;
}
