// Contraction for the default variant, straight from the map's bytes. It walks each corridor once, starting from the
// junctions already found, so it never looks at the forest between them or at trails that the start cannot reach.

import { MixedGraph } from "@switchback/graph";
import type { Cell } from "@switchback/grid";
import { LimitError } from "@switchback/puzzle";
import { FOREST, type Slopes, type Trails } from "./trails.ts";

/** What a step adds to a cell: 1 or the grid's width, or minus either. */
type Heading = number;

export interface Corridors {
  /** Its nodes are junctions, and its weights are steps. Dead ends are left out. */
  graph: MixedGraph;
  start: number;
  end: number;
  /** The cells of the hike that follows these arcs from the start. */
  cellsAlong(arcs: readonly number[]): Cell[];
}

const FOREST_CODE = FOREST.charCodeAt(0);
const [UP_CODE, RIGHT_CODE, DOWN_CODE, LEFT_CODE] = Array.from("^>v<", (slope) => slope.charCodeAt(0));
const BYTES_PER_CORRIDOR = 300;

export function surveyCorridors(trails: Trails, slopes: Slopes, memoryLimit: number): Corridors {
  const { codes, width } = trails.grid;
  const walker = new Walker(trails);
  const graph = new MixedGraph(2);
  const junctions = [trails.start, trails.end];
  const numbers = new Map<Cell, number>().set(trails.start, 0).set(trails.end, 1);
  /** For each junction, a bit for each side by which a corridor has already arrived. */
  const arrivals = [0, 0];
  /** For each arc of the graph, the heading of its first step. */
  const departures: Heading[] = [];
  const headings = [-width, 1, width, -1];

  for (let from = 0; from < junctions.length; from++) {
    if (graph.edgeCount * BYTES_PER_CORRIDOR > memoryLimit) throw tooManyCorridors(memoryLimit);
    for (let side = 0; side < 4; side++) {
      const heading = headings[side];
      if (arrivals[from] & (1 << side) || codes[junctions[from] + heading] === FOREST_CODE) continue;
      if (!walker.follow(junctions[from], heading)) continue;

      let to = numbers.get(walker.cell);
      if (to === undefined) {
        to = graph.addNode();
        numbers.set(walker.cell, to);
        junctions.push(walker.cell);
        arrivals.push(0);
      }
      const back = -walker.heading;
      arrivals[to] |= 1 << headings.indexOf(back);
      if (to === from) continue;

      const { steps } = walker;
      const there = slopes === "dry" || walker.isDownhill(junctions[from], heading, steps);
      const backAgain = slopes === "dry" || walker.isDownhill(junctions[to], back, steps);
      if (there) {
        graph.addEdge(from, to, steps, backAgain ? "two-way" : "one-way");
        departures.push(heading, back);
      } else if (backAgain) {
        graph.addEdge(to, from, steps, "one-way");
        departures.push(back, heading);
      }
    }
  }

  const cellsOf = (arc: number): Cell[] =>
    walker.cells(junctions[graph.source(arc)], departures[arc], graph.weight(arc));
  return { graph, start: 0, end: 1, cellsAlong: (arcs) => [trails.start, ...arcs.flatMap(cellsOf)] };
}

function tooManyCorridors(memoryLimit: number): LimitError {
  return new LimitError(
    "memory",
    `the map's corridors need more than the memory limit of ${memoryLimit / 2 ** 20} MiB`,
  );
}

class Walker {
  /** Where the last walk ended, the heading of its last step, and its length. */
  cell: Cell = 0;
  heading: Heading = 0;
  steps = 0;
  readonly #trails: Trails;

  constructor(trails: Trails) {
    this.#trails = trails;
  }

  /** Walks from a junction until there is a choice or no way on. Returns false if that is a dead end. */
  follow(from: Cell, firstHeading: Heading): boolean {
    const { codes, width } = this.#trails.grid;
    const forest = FOREST_CODE;
    let heading = firstHeading;
    let sideways = heading === 1 || heading === -1 ? width : 1;
    let cell = from;
    let steps = 0;
    for (;;) {
      cell += heading;
      steps++;
      const before = heading;
      if (codes[cell + sideways] !== forest) {
        if (codes[cell - sideways] !== forest || codes[cell + heading] !== forest) break;
        heading = sideways;
        sideways = before;
      } else if (codes[cell - sideways] !== forest) {
        if (codes[cell + heading] !== forest) break;
        heading = 0 - sideways;
        sideways = before;
      } else if (codes[cell + heading] === forest) {
        if (cell === this.#trails.end) break;
        if (cell === this.#trails.start) break;
        return false;
      }
    }
    this.cell = cell;
    this.heading = heading;
    this.steps = steps;
    return true;
  }

  /** The cells after `from` along a corridor. */
  cells(from: Cell, heading: Heading, steps: number): Cell[] {
    const cells = [from + heading];
    for (let previous = from, cell = from + heading; cells.length < steps; cells.push(cell)) {
      const next = this.#onward(previous, cell);
      previous = cell;
      cell = next;
    }
    return cells;
  }

  /** Whether every slope along a corridor, the junction's own included, points the way that it is walked. */
  isDownhill(from: Cell, heading: Heading, steps: number): boolean {
    let cell = from;
    let next = from + heading;
    for (let step = 1; this.#allows(cell, next - cell); step++) {
      if (step === steps) return true;
      const previous = cell;
      cell = next;
      next = this.#onward(previous, cell);
    }
    return false;
  }

  #onward(previous: Cell, cell: Cell): Cell {
    const { codes, width } = this.#trails.grid;
    if (cell + 1 !== previous && codes[cell + 1] !== FOREST_CODE) return cell + 1;
    if (cell - 1 !== previous && codes[cell - 1] !== FOREST_CODE) return cell - 1;
    return cell + width !== previous && codes[cell + width] !== FOREST_CODE ? cell + width : cell - width;
  }

  #allows(cell: Cell, heading: Heading): boolean {
    const { codes, width } = this.#trails.grid;
    const code = codes[cell];
    if (code === UP_CODE) return heading === -width;
    if (code === DOWN_CODE) return heading === width;
    if (code === RIGHT_CODE) return heading === 1;
    return code !== LEFT_CODE || heading === -1;
  }
}
