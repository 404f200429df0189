// When every search has failed, the marks are the near side of a minimum cut: at each time, the cells that an unrouted
// player could be on. The cells from which no goal can be reached in time count as marked, since they lead nowhere.
// Suppose that the cells marked at one time have only `width` unmarked neighbours. Put in one more step just then, and
// the same cut still holds, with `width` more places on it. So each added step routes at most `width` more players, and
// every deadline before `unrouted / width` further steps would fail too.
//
// Behind a door one cell wide that is one step for each player, all proved at once.

import { lowestBit } from "@switchback/bitset";
import type { Grid } from "@switchback/grid";
import { isFloor } from "../../maze.ts";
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
  const times: number[] = [];
  const stride = Math.ceil(deadline / TIMES_TRIED);
  for (let time = stride >> 1; time < deadline; time += stride) times.push(time);

  /** For each cell, one bit for each of the times at which it is marked. */
  const marked = new Uint16Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    for (let index = 0; index < times.length; index++) {
      if (toAnyGoal[cell] > deadline - times[index] || table.isMarked(cell, times[index])) marked[cell] |= 1 << index;
    }
  }
  return Math.ceil(unrouted / Math.min(unrouted, ...widths(grid, marked, times.length)));
}

/** For each time, the number of unmarked cells beside a marked one. */
function widths(grid: Grid, marked: Uint16Array, timeCount: number): Int32Array {
  const counts = new Int32Array(timeCount);
  for (let cell = 0; cell < grid.size; cell++) {
    if (!isFloor(grid, cell)) continue;
    const beside = marked[cell - 1] | marked[cell + 1] | marked[cell - grid.width] | marked[cell + grid.width];
    for (let rest = beside & ~marked[cell]; rest !== 0; rest &= rest - 1) counts[lowestBit(rest)]++;
  }
  return counts;
}
