// Maps in the style of the personal inputs: a square lattice of junctions, winding corridors between them, and slopes
// beside each junction that lead right and down. Corridors are laid out straight, and then take detours into the forest
// until there is no room for more.
//
// The work is done on plots: the cells whose coordinates are both odd. Neighbouring plots have one cell between them.

import { type Cell, DIRECTIONS, Grid, turnLeft, turnRight } from "@switchback/grid";
import { LimitError, ParseError, type Random } from "@switchback/puzzle";
import { MAX_CELLS } from "./limits.ts";
import { FOREST } from "./trails.ts";

const USUAL_SIDE = 141;
const LEAST_SIDE = 21;
const JUNCTION_SPACING = 23.5;

/** The plots along a corridor, in the direction of its slopes. */
type Corridor = Cell[];

export function generateMap(random: Random, side = USUAL_SIDE): string {
  if (side < LEAST_SIDE) throw new ParseError(`a generated map is at least ${LEAST_SIDE} cells a side`);
  if (side * side > MAX_CELLS) throw new LimitError("size", `a map has at most ${MAX_CELLS} cells`);
  const plots = new Grid((side - 1) >> 1, (side - 1) >> 1, FOREST);
  let corridors = layOut(random, plots, Math.max(2, Math.round(side / JUNCTION_SPACING)));
  for (const plot of corridors.flat()) plots.set(plot, ".");
  for (let idleRounds = 0; idleRounds < 8; ) {
    const longer = corridors.map((corridor) => withDetours(random, plots, corridor));
    idleRounds = longer.some((corridor, index) => corridor.length > corridors[index].length) ? 0 : idleRounds + 1;
    corridors = longer;
  }
  return paint(side, plots, corridors).toString();
}

function layOut(random: Random, plots: Grid, count: number): Corridor[] {
  const pitch = plots.width / count;
  const leeway = Math.floor(pitch / 2) - 2;
  const near = (index: number): number => Math.floor((index + 0.5) * pitch) + random.between(-leeway, leeway);
  const lattice = Array.from({ length: count }, (_, row) =>
    Array.from({ length: count }, (_, column) => ({ x: near(column), y: near(row) })),
  );
  const first = lattice[0][0];
  const last = lattice[count - 1][count - 1];
  const edge = plots.width - 1;
  const corridors = [
    through(plots, [0, 0], [first.x, 0], [first.x, first.y]),
    through(plots, [last.x, last.y], [last.x, edge], [edge, edge]),
  ];
  for (const [row, junctions] of lattice.entries()) {
    for (const [column, { x, y }] of junctions.entries()) {
      // Corridors bend on the borders between the lattice's squares, where no other can be.
      const [right, below] = [junctions[column + 1], lattice[row + 1]?.[column]];
      const [bendX, bendY] = [Math.floor((column + 1) * pitch), Math.floor((row + 1) * pitch)];
      if (right) corridors.push(through(plots, [x, y], [bendX, y], [bendX, right.y], [right.x, right.y]));
      if (below) corridors.push(through(plots, [x, y], [x, bendY], [below.x, bendY], [below.x, below.y]));
    }
  }
  return corridors;
}

/** Straight lines from corner to corner. */
function through(plots: Grid, ...corners: [x: number, y: number][]): Corridor {
  let [x, y] = corners[0];
  const corridor = [plots.cell(x, y)];
  for (const [toX, toY] of corners) {
    while (x !== toX || y !== toY) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      corridor.push(plots.cell(x, y));
    }
  }
  return corridor;
}

/** Pushes some steps one plot sideways, into the forest. The first and last steps stay, as they carry the slopes. */
function withDetours(random: Random, plots: Grid, corridor: Corridor): Corridor {
  return corridor.flatMap((plot, index) => {
    if (index < 2 || index === corridor.length - 1 || random.chance(0.5)) return [plot];
    const before = corridor[index - 1];
    const [heading] = DIRECTIONS.filter((way) => plots.step(before, way) === plot);
    const aside = random.pick([turnLeft, turnRight])(heading);
    const detour = [before, plot].flatMap((end) => plots.step(end, aside) ?? []);
    if (detour.length < 2 || detour.some((next) => plots.at(next) !== FOREST)) return [plot];
    for (const next of detour) plots.set(next, ".");
    return [...detour, plot];
  });
}

function paint(side: number, plots: Grid, corridors: readonly Corridor[]): Grid {
  const map = new Grid(side, side, FOREST);
  const cellOf = (plot: Cell): Cell => map.cell(2 * plots.x(plot) + 1, 2 * plots.y(plot) + 1);
  const meetings = new Uint8Array(plots.size);
  for (const plot of corridors.flat()) meetings[plot]++;
  for (const corridor of corridors) {
    for (const [index, plot] of corridor.entries()) {
      map.set(cellOf(plot), ".");
      if (index === 0) continue;
      const before = corridor[index - 1];
      const slope = plot === before + 1 ? ">" : "v";
      map.set((cellOf(before) + cellOf(plot)) / 2, meetings[before] > 2 || meetings[plot] > 2 ? slope : ".");
    }
  }
  map.set(map.cell(1, 0), ".");
  for (let cell = cellOf(plots.size - 1); cell < map.size; cell += side) map.set(cell, ".");
  return map;
}
