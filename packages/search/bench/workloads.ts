// Three searches as a user would write them. Each takes the way to tell its states apart: by value, or by a string.

import { type Cell, DIRECTIONS, type Direction, Grid, turnLeft, turnRight } from "@switchback/grid";
import { breadthFirst, cheapestFirst } from "../src/index.ts";
import { entryCosts } from "./open-grid.ts";

const SIDE = 141;

interface Heading {
  cell: Cell;
  dir: Direction;
}

type KeyOf<State> = ((state: State) => string) | undefined;

export const headingText = ({ cell, dir }: Heading): string => `${cell},${dir}`;

export const heatLosses = (): Uint8Array => entryCosts().slice(0, SIDE * SIDE);

/** A crucible goes four to ten cells in a line, paying for each, and then turns. */
export function crucible(losses: Uint8Array, key: KeyOf<Heading>): number {
  const city = new Grid(SIDE, SIDE);
  return cheapestFirst<Heading>({
    starts: DIRECTIONS.map((dir) => ({ cell: 0, dir })),
    key,
    moves: ({ cell, dir }, go) => {
      for (const turned of [turnLeft(dir), turnRight(dir)]) {
        let loss = 0;
        let next = city.step(cell, turned);
        for (let length = 1; length <= 10 && next !== undefined; length++, next = city.step(next, turned)) {
          loss += losses[next];
          if (length >= 4) go({ cell: next, dir: turned }, loss);
        }
      }
    },
  }).nearest(({ cell }) => cell === city.size - 1).cost;
}

/** The same, with a state packed as four times its cell plus its direction's number. */
export function packedCrucible(losses: Uint8Array): number {
  const city = new Grid(SIDE, SIDE);
  return cheapestFirst({
    starts: [0, 1, 2, 3],
    size: 4 * city.size,
    maxCost: 90,
    moves: (state, go) => {
      for (const turned of [(state + 3) & 3, (state + 1) & 3]) {
        let loss = 0;
        let next = city.step(state >> 2, DIRECTIONS[turned]);
        for (let length = 1; length <= 10 && next !== undefined; length++, next = city.step(next, DIRECTIONS[turned])) {
          loss += losses[next];
          if (length >= 4) go(4 * next + turned, loss);
        }
      }
    },
  }).nearest((state) => state >> 2 === city.size - 1).cost;
}

/** Packed, and stepping by arithmetic of its own. */
export function tunedCrucible(losses: Uint8Array): number {
  const offsets = [-SIDE, 1, SIDE, -1];
  return cheapestFirst({
    starts: [0, 1, 2, 3],
    size: 4 * SIDE * SIDE,
    maxCost: 90,
    moves: (state, go) => {
      const cell = state >> 2;
      const x = cell % SIDE;
      const y = (cell - x) / SIDE;
      for (let turn = 3; turn > 0; turn -= 2) {
        const turned = (state + turn) & 3;
        const room = turned === 0 ? y : turned === 1 ? SIDE - 1 - x : turned === 2 ? SIDE - 1 - y : x;
        for (let length = 1, next = cell, loss = 0; length <= 10 && length <= room; length++) {
          next += offsets[turned];
          loss += losses[next];
          if (length >= 4) go(4 * next + turned, loss);
        }
      }
    },
  }).nearest((state) => state >> 2 === SIDE * SIDE - 1).cost;
}

/** Pillars at every second cell, with a wall in a third of the gaps between them. */
export function reindeerMaze(): Grid {
  const noise = entryCosts();
  const maze = new Grid(SIDE, SIDE);
  for (const cell of maze.cells()) {
    const [x, y] = maze.point(cell);
    const isEdge = x === 0 || y === 0 || x === SIDE - 1 || y === SIDE - 1;
    const evens = Number(x % 2 === 0) + Number(y % 2 === 0);
    if (isEdge || evens === 2 || (evens === 1 && noise[cell] <= 3)) maze.set(cell, "#");
  }
  return maze;
}

/** A reindeer steps ahead for 1 and turns for 1,000. Tells the cost of the furthest state from the middle. */
export function reindeer(maze: Grid, key: KeyOf<Heading>): number {
  const search = cheapestFirst<Heading>({
    start: { cell: maze.cell(71, 71), dir: "right" },
    key,
    moves: ({ cell, dir }, go) => {
      const next = maze.step(cell, dir);
      if (next !== undefined && maze.at(next) !== "#") go({ cell: next, dir }, 1);
      go({ cell, dir: turnLeft(dir) }, 1000);
      go({ cell, dir: turnRight(dir) }, 1000);
    },
  });
  search.find(() => false);
  return search.cost;
}

const TRAY = new Grid(3, 3);

/** Solves a hardest 8-puzzle, whose gap is 0. */
export function eightPuzzle(key: KeyOf<number[]>): number {
  return breadthFirst({
    start: [8, 6, 7, 2, 5, 4, 3, 0, 1],
    key,
    moves: (tiles, go) => {
      const gap = tiles.indexOf(0);
      for (const from of TRAY.neighbors(gap)) {
        const next = tiles.slice();
        next[gap] = tiles[from];
        next[from] = 0;
        go(next);
      }
    },
  }).nearest((tiles) => tiles.every((tile, at) => tile === (at + 1) % 9)).cost;
}
