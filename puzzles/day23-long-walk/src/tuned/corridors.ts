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
  const walker = new Walker(trails);
  const headings = [-walker.stride, 1, walker.stride, -1];
  const graph = new MixedGraph();
  /** Where each node of the graph is. */
  const junctions: PaddedCell[] = [];
  const numbers = new Map<PaddedCell, number>();
  /** For each junction, a bit for each of its sides by which a corridor has already arrived. */
  const arrivals: number[] = [];
  /** For each arc of the graph, the heading of its first step. */
  const departures: Heading[] = [];

  function addJunction(cell: PaddedCell): number {
    numbers.set(cell, junctions.length);
    junctions.push(cell);
    arrivals.push(0);
    return graph.addNode();
  }

  function addCorridor(from: number, heading: Heading, to: number, headingBack: Heading, steps: number): void {
    const goesThere = trails.slopes === "dry" || walker.isDownhill(junctions[from], heading, steps);
    const goesBack = trails.slopes === "dry" || walker.isDownhill(junctions[to], headingBack, steps);
    if (goesThere) {
      graph.addEdge(from, to, steps, goesBack ? "two-way" : "one-way");
      departures.push(heading, headingBack);
    } else if (goesBack) {
      graph.addEdge(to, from, steps, "one-way");
      departures.push(headingBack, heading);
    }
  }

  function hikeAlong(arcs: readonly number[]): Hike {
    // Another map may have been loaded since.
    const retracer = new Walker(trails);
    const legs = arcs.map((arc) => retracer.cells(junctions[graph.source(arc)], departures[arc], graph.weight(arc)));
    return [junctions[START], ...legs.flatMap((cells) => cells.slice(1))].map((cell) => pointAt(cell, trails.width));
  }

  addJunction(paddedCellOf(trails.start, trails.width));
  addJunction(paddedCellOf(trails.end, trails.width));
  for (let from = 0; from < junctions.length; from++) {
    for (let side = 0; side < 4; side++) {
      if (arrivals[from] & (1 << side) || !walker.isOpen(junctions[from] + headings[side])) continue;
      walker.follow(junctions[from], headings[side]);
      const known = numbers.get(walker.cell);
      if (known === undefined && walker.isAtDeadEnd) continue;
      const to = known ?? addJunction(walker.cell);
      const headingBack = -walker.heading;
      arrivals[to] |= 1 << headings.indexOf(headingBack);
      if (to !== from) addCorridor(from, headings[side], to, headingBack, walker.steps);
    }
    if (graph.edgeCount * BYTES_PER_CORRIDOR > memoryLimit) {
      throw new LimitError("memory", `the map has at least ${graph.edgeCount} corridors, which need more memory`);
    }
  }
  return { graph, hikeAlong };
}
