// Breadth-first searches over cells. They know a grid only by its size and its moves, and each
// call has memory of its own, so a user's callback may start another.

/** `y * width + x`: an integer below the grid's `size`, so it serves as a search state or an array index. */
export type Cell = number;

/** Calls `go` with each cell that one step can reach. */
export type Moves = (cell: Cell, go: (next: Cell) => void) => void;

/** A walk from one point of interest to another. */
export interface Link {
  from: Cell;
  to: Cell;
  steps: number;
}

export function findDistances(size: number, moves: Moves, starts: ReadonlySet<Cell>): Float64Array {
  const distances = new Float64Array(size).fill(Infinity);
  const queue = new Int32Array(size);
  let end = 0;
  let distance = 0;
  const reach = (cell: Cell): void => {
    if (distances[cell] !== Infinity) return;
    distances[cell] = distance;
    queue[end++] = cell;
  };
  for (const start of starts) reach(start);
  for (let index = 0; index < end; index++) {
    distance = distances[queue[index]] + 1;
    moves(queue[index], reach);
  }
  return distances;
}

export function findRegions(size: number, moves: Moves, isOpen: (cell: Cell) => boolean): Cell[][] {
  const regions: Cell[][] = [];
  const isSeen = new Uint8Array(size);
  let region: Cell[] = [];
  const reach = (cell: Cell): void => {
    if (isSeen[cell] === 1) return;
    isSeen[cell] = 1;
    region.push(cell);
  };
  for (let first = 0; first < size; first++) {
    if (isSeen[first] === 1 || !isOpen(first)) continue;
    region = [];
    reach(first);
    for (let index = 0; index < region.length; index++) moves(region[index], reach);
    regions.push(region);
  }
  return regions;
}

/** One breadth-first search from each point, which goes no further where it meets another. */
export function findLinks(size: number, moves: Moves, points: ReadonlySet<Cell>): Link[] {
  const links: Link[] = [];
  const isPoint = new Uint8Array(size);
  for (const point of points) isPoint[point] = 1;
  // The point whose search last reached each cell, so that nothing is cleared between searches.
  const reachedFrom = new Int32Array(size).fill(-1);
  const queue = new Int32Array(size);
  let from = 0;
  let steps = 0;
  let end = 0;
  const reach = (cell: Cell): void => {
    if (reachedFrom[cell] === from) return;
    reachedFrom[cell] = from;
    if (isPoint[cell] === 1) links.push({ from, to: cell, steps });
    else queue[end++] = cell;
  };
  for (from of points) {
    reachedFrom[from] = from;
    queue[0] = from;
    end = 1;
    steps = 1;
    for (let index = 0; index < end; steps++) {
      for (const endOfLayer = end; index < endOfLayer; index++) moves(queue[index], reach);
    }
  }
  return links;
}
