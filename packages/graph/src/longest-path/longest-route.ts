// The longest simple path, exactly. Each stage hands smaller queries to the next:
//
//   reduce/components.ts       A path never returns to a strong component that it has left.
//   reduce/blocks.ts           Nor does it pass an articulation point twice, which also rules out every dead end.
//   reduce/series-parallel.ts  Nodes with two neighbours, and all but the heaviest of parallel edges, are removed.
//   order/best-order.ts        The nodes that are left are put in an order with narrow cuts.
//   sweep/passes.ts            Frontier dynamic programming, in sweep/sweep.ts, takes them in that order.
//
// A two-way graph that is narrow as it stands goes straight to sweep/narrow-sweep.ts, which is quicker than reducing
// it.
//
// Glossary
//   arc       One direction of an edge.
//   query     A graph and two nodes. Its answer is a route: a length, and the arcs of a path that long.
//   kernel    What the reductions leave of a block.
//   sweep     One run over the nodes in order. A step does one node.
//   cut       The edges between the nodes that are done and the rest: the frontier. Its width is their number.
//   slot      The place in a state of one edge of the cut.
//   fragment  A piece of the path within the done nodes. Its two ends are each other's mates.
//   terminal  The path's first or last node, as the end of a fragment.
//   state     Which slots the path uses, and the mate of each.
//   layer     The states between two steps, each with its best length or score.
//   score     A length, with the prices of sweep/bound.ts moved from the edges to the nodes.

import { exactTotal } from "../rounding.ts";
import { Meter, type Options } from "./meter.ts";
import type { MixedGraph, Query, Route } from "./mixed-graph.ts";
import { acrossBlocks } from "./reduce/blocks.ts";
import { acrossComponents } from "./reduce/components.ts";
import { narrowLength } from "./sweep/narrow-sweep.ts";

/** An allowance for the graph and the copies that the stages make of it. */
const BYTES_PER_EDGE = 300;

/** `longestPath` for a `MixedGraph`. */
export function longestRoute(graph: MixedGraph, from: number, to: number, options: Options = {}): Route | undefined {
  for (const node of [from, to]) if (!graph.has(node)) throw new RangeError(`the graph has no node ${node}`);
  const meter = new Meter(options);
  meter.budget.claim(graph.edgeCount * BYTES_PER_EDGE);
  const route = from === to ? { length: 0, arcs: () => [] } : solve({ graph, from, to }, meter, options);
  meter.report();
  if (route) exactTotal(route.length);
  return route;
}

function solve(query: Query, meter: Meter, { memoryLimit }: Options): Route | undefined {
  if (query.graph.hasOneWayEdge) return acrossComponents(query, meter);
  const length = narrowLength(query, meter);
  if (length === "too wide") return acrossBlocks(query, meter);
  if (length === undefined) return undefined;
  // The narrow sweep keeps no history, so the path is found again by the general one.
  return { length, arcs: () => acrossBlocks(query, new Meter({ memoryLimit }))?.arcs() ?? [] };
}
