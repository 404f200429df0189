// The vocabulary.
//
//   player    one of several that are all alike; any player may take any goal
//   step      every player stays or moves to a neighbouring cell, all at once, and no two end on one cell
//   line-up   where each player is at one time
//   plan      a line-up for each time from 0, the last of which covers the goals
//   makespan  the number of steps in a plan

import { type Cell, Grid, type Point } from "@switchback/grid";
import { LimitError } from "@switchback/puzzle";
import { MAX_PLAYERS } from "./limits.ts";

export interface Maze {
  /** Floor `.` and walls `#`, with a border of walls added so that no step needs a test for the edge. */
  readonly grid: Grid;
  readonly starts: Lineup;
  readonly goals: readonly Cell[];
}

export type Lineup = readonly Cell[];

/** A plan as users see it: `plan[time][player]`, counted from the top left of their own map. */
export type Plan = readonly (readonly Point[])[];

const WALL = "#".charCodeAt(0);
const FLOOR = ".".charCodeAt(0);

/** The grid of a maze, from a drawing in which the characters of `walls` block the way. */
export function walledIn(drawing: Grid, walls: string): Grid {
  const { width, height, codes } = drawing;
  const meanings = new Uint8Array(256).fill(FLOOR);
  for (const character of walls) meanings[character.charCodeAt(0)] = WALL;
  const grid = new Grid(width + 2, height + 2, "#");
  const walled = grid.codes;
  for (let y = 0; y < height; y++) {
    const shift = cellAt(grid, [0, y]) - y * width;
    for (let index = y * width; index < (y + 1) * width; index++) walled[index + shift] = meanings[codes[index]];
  }
  return grid;
}

export function cellAt(grid: Grid, [x, y]: Point): Cell {
  return grid.cell(x + 1, y + 1);
}

export function pointOf(grid: Grid, cell: Cell): Point {
  return [grid.x(cell) - 1, grid.y(cell) - 1];
}

/** The rows of `.` and `#`, without the border. */
export function rowsOf(grid: Grid): string[] {
  return grid
    .rows()
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
}

export function isFloor(grid: Grid, cell: Cell): boolean {
  return grid.codes[cell] === FLOOR;
}

/** What to add to a cell to go left, right, up and down. */
export function sidesOf(grid: Grid): number[] {
  return [-1, 1, -grid.width, grid.width];
}

/** Where a player can be one step later: on the same cell, or left, right, up or down of it, in that order. */
export function choicesFrom(grid: Grid, cell: Cell): Cell[] {
  return [cell, cell - 1, cell + 1, cell - grid.width, cell + grid.width].filter((next) => isFloor(grid, next));
}

export function expectPlayersWithinLimit(players: number): void {
  if (players > MAX_PLAYERS) throw new LimitError("size", `${players} players are past the limit of ${MAX_PLAYERS}`);
}

/** "1 step", "2 steps". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
