// When every search has failed, the marks are the near side of a minimum cut: at each time, the cells that an unrouted
// player could be on. The cells from which no goal can be reached in time count as marked, since they lead nowhere.
// Suppose that the cells marked at one time have only `width` unmarked neighbours. Put in one more step just then, and
// the same cut still holds, with `width` more places on it. So each added step routes at most `width` more players, and
// every deadline before `unrouted / width` further steps would fail too.
//
// Behind a door one cell wide that is one step for each player, all proved at once.

import type { Grid } from "@switchback/grid";
import { isFloor, sidesOf } from "../../maze.ts";
import type { Timetable } from "../storage/timetable.ts";

/** Any time gives a true bound, and a door holds people up for long, so a few times are as good as all. */
const TIMES_TRIED = 12;

/** The steps by which a deadline that has failed is certainly too short. */
export function stepsMissing(
  grid: Grid,
  table: Timetable,
  toAnyGoal: Int32Array,
  deadline: number,
  unrouted: number,
): number {
  let narrowest = unrouted;
  const stride = Math.ceil(deadline / TIMES_TRIED);
  for (let time = stride >> 1; time < deadline && narrowest > 1; time += stride) {
    narrowest = Math.min(narrowest, widthAt(grid, table, toAnyGoal, deadline, time));
  }
  return Math.ceil(unrouted / narrowest);
}

function widthAt(grid: Grid, table: Timetable, toAnyGoal: Int32Array, deadline: number, time: number): number {
  const sides = sidesOf(grid);
  const marked = table.opened.filter((cell) => table.isMarked(cell, time));
  for (let cell = 0; cell < grid.size; cell++) if (toAnyGoal[cell] > deadline - time) marked.push(cell);
  const isCounted = new Uint8Array(grid.size);
  for (const cell of marked) isCounted[cell] = 1;
  let width = 0;
  for (const cell of marked) {
    for (const side of sides) {
      if (isCounted[cell + side] === 1 || !isFloor(grid, cell + side)) continue;
      isCounted[cell + side] = 1;
      width++;
    }
  }
  return width;
}
