// When every search has failed, the marks are the near side of a minimum cut: at each time, the cells that unrouted
// could be on. Suppose that the cells marked at one time have only `width` unmarked neighbours. Put in one more step just
// then, and the same cut still holds, with `width` more places on it. So each added step gets at most `width` more
// players home, and every deadline before `unrouted / width` further steps would fail too.
//
// Behind a door one cell wide that is one step for each start, all in a single leap.

import type { Grid } from "@switchback/grid";
import { isFloor, sidesOf } from "../../maze.ts";
import type { Timetable } from "../storage/timetable.ts";

/** Any time gives a true bound, and a door holds people up for long, so a few times are as good as all. */
const TIMES_TRIED = 12;

/** The steps by which a deadline that has failed is certainly too short. */
export function stepsMissing(grid: Grid, table: Timetable, deadline: number, unrouted: number): number {
  let narrowest = unrouted;
  const stride = Math.ceil(deadline / TIMES_TRIED);
  for (let time = stride >> 1; time < deadline && narrowest > 1; time += stride) {
    narrowest = Math.min(narrowest, widthAt(grid, table, time));
  }
  return Math.ceil(unrouted / narrowest);
}

function widthAt(grid: Grid, table: Timetable, time: number): number {
  const sides = sidesOf(grid);
  const marked = table.opened.filter((cell) => table.isMarked(cell, time));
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
