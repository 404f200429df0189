// The loops that a careful programmer would write for this one grid. Like the library, they keep parents for a path.

import FlatQueue from "flatqueue";
import { CELLS, GOAL, MAX_COST, WIDTH } from "./open-grid.ts";

export function breadthFirstByHand(): number {
  const parents = new Int32Array(CELLS).fill(-1);
  const queue = new Int32Array(CELLS);
  parents[0] = 0;
  for (let head = 0, tail = 1; queue[head] !== GOAL; head++) {
    const cell = queue[head];
    const x = cell % WIDTH;
    if (x > 0 && parents[cell - 1] < 0) {
      parents[cell - 1] = cell;
      queue[tail++] = cell - 1;
    }
    if (x < WIDTH - 1 && parents[cell + 1] < 0) {
      parents[cell + 1] = cell;
      queue[tail++] = cell + 1;
    }
    if (cell >= WIDTH && parents[cell - WIDTH] < 0) {
      parents[cell - WIDTH] = cell;
      queue[tail++] = cell - WIDTH;
    }
    if (cell < CELLS - WIDTH && parents[cell + WIDTH] < 0) {
      parents[cell + WIDTH] = cell;
      queue[tail++] = cell + WIDTH;
    }
  }
  let length = 0;
  for (let cell = GOAL; cell !== 0; cell = parents[cell]) length++;
  return length;
}

const UNREACHED = 2 ** 30;

/** The cell one step in a direction from 0 to 3, or -1 off the edge. */
function neighbour(cell: number, x: number, direction: number): number {
  if (direction === 0) return x > 0 ? cell - 1 : -1;
  if (direction === 1) return x < WIDTH - 1 ? cell + 1 : -1;
  if (direction === 2) return cell >= WIDTH ? cell - WIDTH : -1;
  return cell < CELLS - WIDTH ? cell + WIDTH : -1;
}

export function dijkstraWithHeap(costs: Uint8Array): number {
  const totals = new Int32Array(CELLS).fill(UNREACHED);
  const parents = new Int32Array(CELLS);
  const heap = new FlatQueue(CELLS, Int32Array, Int32Array);
  totals[0] = 0;
  heap.push(0, 0);
  while (heap.ids[0] !== GOAL) {
    const cell = heap.ids[0];
    const total = heap.values[0];
    heap.pop();
    if (total > totals[cell]) continue;
    for (let direction = 0, x = cell % WIDTH; direction < 4; direction++) {
      const next = neighbour(cell, x, direction);
      if (next < 0 || total + costs[next] >= totals[next]) continue;
      totals[next] = total + costs[next];
      parents[next] = cell;
      heap.push(next, totals[next]);
    }
  }
  return totals[GOAL];
}

export function dijkstraWithBuckets(costs: Uint8Array): number {
  const totals = new Int32Array(CELLS).fill(UNREACHED);
  const parents = new Int32Array(CELLS);
  const buckets = Array.from({ length: MAX_COST + 1 }, (): number[] => []);
  totals[0] = 0;
  buckets[0].push(0);
  for (let total = 0; ; total++) {
    const bucket = buckets[total % buckets.length];
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      if (cell === GOAL) return total;
      if (total > totals[cell]) continue;
      for (let direction = 0, x = cell % WIDTH; direction < 4; direction++) {
        const next = neighbour(cell, x, direction);
        if (next < 0 || total + costs[next] >= totals[next]) continue;
        totals[next] = total + costs[next];
        parents[next] = cell;
        buckets[totals[next] % buckets.length].push(next);
      }
    }
  }
}
