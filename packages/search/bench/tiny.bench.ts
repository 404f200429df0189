import { allShortestPaths, breadthFirst, cheapestFirst, type Space } from "../src/index.ts";

const SEARCHES = 10_000;

type Point = [x: number, y: number];

const isGoal = ([x, y]: Point): boolean => x === 4 && y === 1;

function moves([x, y]: Point, go: (next: Point) => void): void {
  if (x < 4) go([x + 1, y]);
  if (y < 1) go([x, y + 1]);
}

function byHand(): number {
  const costs = new Map([["0,0", 0]]);
  const queue: Point[] = [[0, 0]];
  for (const point of queue) {
    const cost = costs.get(`${point[0]},${point[1]}`) ?? 0;
    if (isGoal(point)) return cost;
    moves(point, (next) => {
      const key = `${next[0]},${next[1]}`;
      if (costs.has(key)) return;
      costs.set(key, cost + 1);
      queue.push(next);
    });
  }
  return -1;
}

function cellMoves(cell: number, go: (next: number) => void): void {
  if (cell % 5 < 4) go(cell + 1);
  if (cell < 5) go(cell + 5);
}

function cellsByHand(): number {
  const costs = new Map([[0, 0]]);
  for (const [cell, cost] of costs) {
    if (cell === 9) return cost;
    cellMoves(cell, (next) => costs.has(next) || costs.set(next, cost + 1));
  }
  return -1;
}

const points = (): Space<Point> => ({ start: [0, 0], moves });

function repeated(name: string, idea: string, search: () => number | undefined): object {
  const run = (): number => {
    let total = 0;
    for (let count = 0; count < SEARCHES; count++) total += search() ?? -1;
    return total;
  };
  return { name, idea, prepare: () => run };
}

export default {
  title: "10,000 searches of ten states",
  contenders: [
    repeated("by-hand", "Points in a Map, by string keys.", byHand),
    repeated("breadth-first", "Points by value.", () => breadthFirst(points()).find(isGoal)?.cost),
    repeated("cheapest-first", "Points by value.", () => cheapestFirst(points()).find(isGoal)?.cost),
    repeated(
      "all-shortest",
      "Points by value, counting the paths too.",
      () => allShortestPaths(points(), isGoal)?.cost,
    ),
    repeated("cells-by-hand", "Integers in a Map.", cellsByHand),
    repeated(
      "cells",
      "breadthFirst on integers.",
      () => breadthFirst({ start: 0, moves: cellMoves }).find((cell) => cell === 9)?.cost,
    ),
  ],
};
