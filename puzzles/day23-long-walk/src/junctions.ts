// The map as a weighted graph of junctions, made of the shared packages' parts.

import { type Contraction, contract, Graph } from "@switchback/graph";
import type { Cell } from "@switchback/grid";
import { Declined } from "@switchback/puzzle";
import { breadthFirst } from "@switchback/search";
import { MAX_GRAPH_CELLS } from "./limits.ts";
import { type Slopes, stepsFrom, type Trails } from "./trails.ts";

/** Its graph's nodes are cells, and its edges are corridors. The start, the end and dead ends count as junctions. */
export type Junctions = Contraction<Cell>;

export function findJunctions(trails: Trails, slopes: Slopes): Junctions {
  const { grid, start, end } = trails;
  const steps = new Graph<Cell>({ directed: slopes === "icy", nodes: [start, end] });
  const reachable = breadthFirst({
    start,
    size: grid.size,
    moves: (cell, go) => {
      for (const next of stepsFrom(grid, cell, slopes)) go(next);
    },
  });
  for (const cell of reachable) {
    if (steps.nodes.length > MAX_GRAPH_CELLS) throw new Declined(`more than ${MAX_GRAPH_CELLS} open cells`);
    for (const next of stepsFrom(grid, cell, slopes)) if (steps.directed || cell < next) steps.addEdge(cell, next);
  }
  return contract(steps, [start, end]);
}
