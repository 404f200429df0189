// Contraction for the default variant. It walks each corridor once, starting from the junctions already found, so it
// never looks at the forest between them, and lists no cells.
//
// Glossary
//   tile         a character of the map
//   padded cell  an index into the tiles, which have a border of forest
//   heading      what a step adds to a padded cell
//   junction     the start, the end, or a cell with three or four open sides
//   corridor     a walk with no choice, between two junctions
//   arc          one direction of a corridor, in the graph

import { MixedGraph } from "@switchback/graph";
import { LimitError } from "@switchback/puzzle";
import type { Hike, Trails } from "../trails.ts";
import { type PaddedCell, paddedCellOf, pointAt } from "./tiles.ts";
import { type Heading, Walker } from "./walker.ts";

/** The first two nodes of the graph. */
export const START = 0;
export const END = 1;

const BYTES_PER_CORRIDOR = 300;

interface Corridors {
  /** Its nodes are junctions, and its weights are steps. Dead ends and loops are left out. */
  graph: MixedGraph;
  /** The hike that follows these arcs from the start. */
  hikeAlong(arcs: readonly number[]): Hike;
}

export function contractCorridors(trails: Trails, memoryLimit: number): Corridors {
  const contraction = new Contraction(trails);
  const { graph, junctions, departures } = contraction;
  for (let junction = 0; junction < junctions.length; junction++) {
    contraction.walkOutFrom(junction);
    if (graph.edgeCount * BYTES_PER_CORRIDOR > memoryLimit) {
      throw new LimitError("memory", `the map has at least ${graph.edgeCount} corridors, which need more memory`);
    }
  }

  function hikeAlong(arcs: readonly number[]): Hike {
    const walker = new Walker(trails);
    const legs = arcs.map((arc) => walker.cells(junctions[graph.source(arc)], departures[arc], graph.weight(arc)));
    return [junctions[START], ...legs.flatMap((cells) => cells.slice(1))].map((cell) => pointAt(cell, trails.width));
  }
  return { graph, hikeAlong };
}

class Contraction {
  readonly graph = new MixedGraph();
  /** Where each node of the graph is. */
  readonly junctions: PaddedCell[] = [];
  /** For each arc of the graph, the heading of its first step. */
  readonly departures: Heading[] = [];
  readonly #numbers = new Map<PaddedCell, number>();
  /** For each junction, a bit for each of its sides by which a corridor has already arrived. */
  readonly #arrivals: number[] = [];
  readonly #headings: readonly Heading[];
  readonly #walker: Walker;
  readonly #isIcy: boolean;

  constructor(trails: Trails) {
    this.#walker = new Walker(trails);
    this.#headings = [-this.#walker.stride, 1, this.#walker.stride, -1];
    this.#isIcy = trails.slopes === "icy";
    this.#addJunction(paddedCellOf(trails.start, trails.width));
    this.#addJunction(paddedCellOf(trails.end, trails.width));
  }

  walkOutFrom(from: number): void {
    const walker = this.#walker;
    for (let side = 0; side < 4; side++) {
      const heading = this.#headings[side];
      if (this.#arrivals[from] & (1 << side) || !walker.isOpen(this.junctions[from] + heading)) continue;
      walker.follow(this.junctions[from], heading);
      const known = this.#numbers.get(walker.cell);
      if (known === undefined && walker.isAtDeadEnd) continue;
      const to = known ?? this.#addJunction(walker.cell);
      const headingBack = -walker.heading;
      this.#arrivals[to] |= 1 << this.#headings.indexOf(headingBack);
      if (to !== from) this.#addCorridor(from, heading, to, headingBack, walker.steps);
    }
  }

  #addJunction(cell: PaddedCell): number {
    this.#numbers.set(cell, this.junctions.length);
    this.junctions.push(cell);
    this.#arrivals.push(0);
    return this.graph.addNode();
  }

  #addCorridor(from: number, heading: Heading, to: number, headingBack: Heading, steps: number): void {
    const goesThere = !this.#isIcy || this.#walker.isDownhill(this.junctions[from], heading, steps);
    const goesBack = !this.#isIcy || this.#walker.isDownhill(this.junctions[to], headingBack, steps);
    if (goesThere) {
      this.graph.addEdge(from, to, steps, goesBack ? "two-way" : "one-way");
      this.departures.push(heading, headingBack);
    } else if (goesBack) {
      this.graph.addEdge(to, from, steps, "one-way");
      this.departures.push(headingBack, heading);
    }
  }
}
