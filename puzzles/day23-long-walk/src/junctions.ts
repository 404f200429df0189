import { Graph } from "@switchback/graph";
import type { Cell, Corridor } from "@switchback/grid";
import { Declined } from "@switchback/puzzle";
import { MAX_GRAPH_CELLS } from "./limits.ts";
import { type Hike, OPEN_TILES, type Trails, terrainOf } from "./trails.ts";

/** The map as a weighted graph. The start, the end and dead ends count as junctions. */
export interface Junctions {
  /** Its nodes are cells, and its edges are corridors. */
  graph: Graph<Cell>;
  /** By the id of its edge. */
  corridors: Corridor[];
  /** The hike that follows these edges from the start. */
  hikeAlong(edgeIds: readonly number[]): Hike;
}

export function findJunctions({ grid, start, end, slopes }: Trails): Junctions {
  if (grid.size > MAX_GRAPH_CELLS && grid.findAll(OPEN_TILES).length > MAX_GRAPH_CELLS) {
    throw new Declined(`more than ${MAX_GRAPH_CELLS} open cells`);
  }
  const directed = slopes === "icy";
  const corridors = grid
    .corridors(new Set([start, end]), terrainOf(grid, slopes))
    .filter(({ from, to }) => directed || from < to);
  const graph = new Graph<Cell>({ directed, nodes: [start, end] });
  for (const { from, to, steps } of corridors) graph.addEdge(from, to, steps);

  function hikeAlong(edgeIds: readonly number[]): Hike {
    const hike = [start];
    for (const id of edgeIds) {
      const { from, cells } = corridors[id];
      for (const cell of (from === hike.at(-1) ? cells : cells.toReversed()).slice(1)) hike.push(cell);
    }
    return hike.map((cell) => grid.point(cell));
  }
  return { graph, corridors, hikeAlong };
}
