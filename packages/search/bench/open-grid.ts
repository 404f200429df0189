// The problem that the grid benchmarks share: corner to corner on an open 1000×1000 grid.

import { breadthFirst, cheapestFirst, type Go } from "../src/index.ts";

export const WIDTH = 1000;
export const CELLS = WIDTH * WIDTH;
export const GOAL = CELLS - 1;
export const MAX_COST = 9;

export function steps(cell: number, go: Go<number>): void {
  const x = cell % WIDTH;
  if (x > 0) go(cell - 1);
  if (x < WIDTH - 1) go(cell + 1);
  if (cell >= WIDTH) go(cell - WIDTH);
  if (cell < CELLS - WIDTH) go(cell + WIDTH);
}

/** The cost of entering each cell, from 1 to `MAX_COST`, drawn from a fixed xorshift stream. */
export function entryCosts(): Uint8Array {
  let bits = 2023;
  return Uint8Array.from({ length: CELLS }, () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return 1 + ((bits >>> 0) % MAX_COST);
  });
}

export function weightedSteps(costs: Uint8Array): (cell: number, go: Go<number>) => void {
  return (cell, go) => {
    const x = cell % WIDTH;
    if (x > 0) go(cell - 1, costs[cell - 1]);
    if (x < WIDTH - 1) go(cell + 1, costs[cell + 1]);
    if (cell >= WIDTH) go(cell - WIDTH, costs[cell - WIDTH]);
    if (cell < CELLS - WIDTH) go(cell + WIDTH, costs[cell + WIDTH]);
  };
}

export const isGoal = (cell: number): boolean => cell === GOAL;

export const movesIn = (path: readonly unknown[] | null | undefined): number => (path?.length ?? 0) - 1;

export function costOf(path: readonly (number | string)[] | undefined, costs: Uint8Array): number {
  return (path ?? []).slice(1).reduce<number>((total, cell) => total + costs[Number(cell)], 0);
}

export function fewestMoves(): number {
  return movesIn(breadthFirst({ start: 0, moves: steps, size: CELLS }).find(isGoal)?.path);
}

export function leastCost(costs: Uint8Array, maxCost?: number): () => number {
  const moves = weightedSteps(costs);
  return () => costOf(cheapestFirst({ start: 0, moves, size: CELLS, maxCost }).find(isGoal)?.path, costs);
}
