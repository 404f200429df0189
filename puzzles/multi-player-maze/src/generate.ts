import { type Cell, Grid } from "@switchback/grid";
import { LimitError, ParseError, type Random } from "@switchback/puzzle";
import { MAX_CELLS } from "./limits.ts";
import { counted, expectPlayersWithinLimit } from "./maze.ts";

const DEFAULT_SIDE = 256;
const CELLS_PER_PLAYER = 64;
const LARGEST_BUILDING = 14;

/** A square town: buildings, streets, and players and goals strewn over the streets. It always has a solution. */
export function generateTown(random: Random, side = DEFAULT_SIDE, players?: number): string {
  if (side * side > MAX_CELLS)
    throw new LimitError("size", `a side of ${side} is past the limit of ${MAX_CELLS} cells`);
  const count = players ?? Math.ceil((side * side) / CELLS_PER_PLAYER);
  expectPlayersWithinLimit(count);
  const town = new Grid(side, side);
  for (let attempt = 0; attempt < town.size / 40; attempt++) tryBuilding(random, town);
  const streets = town.findAll(".");
  if (2 * count > streets.length) {
    const room = counted(Math.floor(streets.length / 2), "player");
    throw new ParseError(`this town has room for ${room}, not ${count}: raise --size or lower --agents`);
  }
  return withPlayers(random, town, streets, count);
}

/** A building needs a ring of street around it, which is what keeps all streets connected. */
function tryBuilding(random: Random, town: Grid): void {
  const [left, top] = [random.below(town.width), random.below(town.height)];
  const right = left + 1 + random.between(1, LARGEST_BUILDING);
  const bottom = top + 1 + random.between(1, LARGEST_BUILDING);
  if (!town.contains(right, bottom)) return;
  if (rectangle(town, left, top, right, bottom).some((cell) => town.at(cell) === "#")) return;
  for (const cell of rectangle(town, left + 1, top + 1, right - 1, bottom - 1)) town.set(cell, "#");
}

function rectangle(grid: Grid, left: number, top: number, right: number, bottom: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push(grid.cell(x, y));
  return cells;
}

/** A maze that the first rung solves at once. Its walls fall anywhere, so it may have no solution. */
export function sampleMaze(random: Random): string {
  const grid = new Grid(random.between(2, 5), random.between(1, 4));
  const players = random.between(1, Math.min(grid.size > 12 ? 3 : 4, grid.size >> 1));
  const cells = grid.findAll(".");
  for (const cell of cells) if (random.chance(0.25)) grid.set(cell, "#");
  return withPlayers(random, grid, cells, players);
}

function withPlayers(random: Random, grid: Grid, cells: readonly Cell[], players: number): string {
  const chosen = random.shuffled(cells).slice(0, 2 * players);
  for (const [index, cell] of chosen.entries()) grid.set(cell, index < players ? "S" : "G");
  return grid.toString();
}
