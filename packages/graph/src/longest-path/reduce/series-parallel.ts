// A path uses at most one of several parallel edges, so the heaviest will do. A path through a node with two neighbours
// goes from one to the other, so an edge between them will do. Each rule can enable the other, so both are applied
// until neither does. What is left is the kernel.

import type { Meter } from "../meter.ts";
import { type Arc, addLinks, MixedGraph, type Query } from "../mixed-graph.ts";

/** The longest path from a node to a neighbour through removed nodes: an arc, or two segments end to end. */
type Segment = { weight: number; arc: Arc } | { weight: number; first: Segment; second: Segment };

/** For each node, the segment to each of its neighbours. It is `undefined` where only the neighbour has one. */
type Neighbors = Map<number, Segment | undefined>[];

interface Kernel {
  query: Query;
  /** The arcs of the original graph that these stand for. */
  expand(arcs: readonly Arc[]): Arc[];
}

/** For the segments, and for the schedule of the sweep that follows. */
const BYTES_PER_EDGE = 800;

export function reduceToKernel(query: Query, meter: Meter): Kernel {
  const { graph, from, to } = query;
  meter.budget.claim(graph.edgeCount * BYTES_PER_EDGE);
  const neighbors: Neighbors = Array.from({ length: graph.nodeCount }, () => new Map());
  for (let arc = 0; arc < 2 * graph.edgeCount; arc++) {
    if (graph.allows(arc)) offer(neighbors, graph.source(arc), graph.target(arc), { weight: graph.weight(arc), arc });
  }

  const worklist = [...neighbors.keys()];
  for (const node of worklist) {
    if (node === from || node === to || neighbors[node].size > 2) continue;
    worklist.push(...neighbors[node].keys());
    bypass(neighbors, node);
  }
  return rebuild(neighbors, query);
}

function offer(neighbors: Neighbors, from: number, to: number, segment: Segment): void {
  if (segment.weight > (neighbors[from].get(to)?.weight ?? -Infinity)) neighbors[from].set(to, segment);
  if (!neighbors[to].has(from)) neighbors[to].set(from, undefined);
}

function bypass(neighbors: Neighbors, node: number): void {
  for (const before of neighbors[node].keys()) {
    const first = neighbors[before].get(node);
    neighbors[before].delete(node);
    for (const [after, second] of neighbors[node]) {
      if (after === before || first === undefined || second === undefined) continue;
      offer(neighbors, before, after, { weight: first.weight + second.weight, first, second });
    }
  }
  neighbors[node].clear();
}

function rebuild(neighbors: Neighbors, { from, to }: Query): Kernel {
  const graph = new MixedGraph();
  const numbers = neighbors.map((segments, node) =>
    segments.size > 0 || node === from || node === to ? graph.addNode() : -1,
  );
  const segmentOfArc = addLinks(graph, neighbors, numbers);
  return {
    query: { graph, from: numbers[from], to: numbers[to] },
    expand: (arcs) => arcs.flatMap((arc) => arcsOf(segmentOfArc[arc])),
  };
}

/** Segments can nest too deeply for recursion. */
function arcsOf(whole: Segment): Arc[] {
  const arcs: Arc[] = [];
  const pending = [whole];
  for (let segment = pending.pop(); segment !== undefined; segment = pending.pop()) {
    if ("arc" in segment) arcs.push(segment.arc);
    else pending.push(segment.second, segment.first);
  }
  return arcs;
}
