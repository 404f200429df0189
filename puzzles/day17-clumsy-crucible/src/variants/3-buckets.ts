// The same runs in a loop over arrays and a bucket queue, which lets a run end early. Suppose that it passes a block
// from which a run along the same axis has already begun, at no greater loss. Whatever lies `least` blocks or more
// beyond is reached from there as cheaply, so only the blocks before that are left to offer.
//
// A state is `2 * cell + axis`, with the cell of a padded grid.

import { type Cell, type Grid, padGrid } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { BucketQueue } from "@switchback/search";
import type { Crucible } from "../city.ts";

const ZERO = "0".charCodeAt(0);
const BORDER = "#".charCodeAt(0);
const UNREACHED = 0x7fff_ffff;

export function byBuckets(city: Grid, { params: { least, most }, report }: Context<Crucible>): Outcome<Cell[]> {
  const padded = padGrid(city, "#");
  const { codes, stride } = padded;
  const start = padded.cell(0, 0);
  const goal = padded.cell(city.width - 1, city.height - 1);
  const losses = new Int32Array(2 * padded.size).fill(UNREACHED);
  const parents = new Int32Array(2 * padded.size);
  const isExpanded = new Uint8Array(2 * padded.size);
  const queue = new BucketQueue(9 * most);
  for (const state of [2 * start, 2 * start + 1]) {
    losses[state] = 0;
    queue.push(state, 0);
  }

  function run(state: number, step: number): void {
    let loss = losses[state];
    for (let length = 1, longest = most, passed = state + step; length <= longest; length++, passed += step) {
      const code = codes[passed >> 1];
      if (code === BORDER) return;
      loss += code - ZERO;
      if (losses[passed] <= loss) longest = Math.min(longest, length + least - 1);
      if (length < least || losses[passed ^ 1] <= loss) continue;
      losses[passed ^ 1] = loss;
      parents[passed ^ 1] = state;
      queue.push(passed ^ 1, loss);
    }
  }

  function routeTo(end: number): Cell[] {
    const route: Cell[] = [];
    for (let state = end; state !== 0; state = parents[state]) route.push(city.cell(...padded.point(state >> 1)));
    return route.reverse();
  }

  for (let state = queue.pop(), states = 1; state !== undefined; state = queue.pop()) {
    if (isExpanded[state] === 1) continue;
    if (state >> 1 === goal) {
      const end = state;
      report({ states });
      return { answer: losses[end], solution: () => routeTo(end) };
    }
    isExpanded[state] = 1;
    states++;
    const step = state & 1 ? 2 * stride : 2;
    run(state, step);
    run(state, -step);
  }
  return undefined;
}
