// The loops that a careful programmer would write for this one grid. Like the library, they keep parents for a path.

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
  const cells = new Int32Array(CELLS);
  const priorities = new Int32Array(CELLS);
  totals[0] = 0;
  for (let size = 1; cells[0] !== GOAL; ) {
    const cell = cells[0];
    const total = priorities[0];
    removeRoot(cells, priorities, --size);
    if (total > totals[cell]) continue;
    for (let direction = 0, x = cell % WIDTH; direction < 4; direction++) {
      const next = neighbour(cell, x, direction);
      if (next < 0 || total + costs[next] >= totals[next]) continue;
      totals[next] = total + costs[next];
      parents[next] = cell;
      insert(cells, priorities, size++, next, totals[next]);
    }
  }
  return totals[GOAL];
}

function insert(cells: Int32Array, priorities: Int32Array, size: number, cell: number, priority: number): void {
  let hole = size;
  for (; hole > 0 && priorities[(hole - 1) >> 1] > priority; hole = (hole - 1) >> 1) {
    cells[hole] = cells[(hole - 1) >> 1];
    priorities[hole] = priorities[(hole - 1) >> 1];
  }
  cells[hole] = cell;
  priorities[hole] = priority;
}

function removeRoot(cells: Int32Array, priorities: Int32Array, last: number): void {
  let hole = 0;
  for (let child = 1; child < last; child = 2 * hole + 1) {
    if (priorities[child + 1] < priorities[child]) child++;
    if (priorities[child] >= priorities[last]) break;
    cells[hole] = cells[child];
    priorities[hole] = priorities[child];
    hole = child;
  }
  cells[hole] = cells[last];
  priorities[hole] = priorities[last];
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
