// The longest simple path, exactly. Each stage hands smaller questions to the next:
//
//   one-way.ts          A path never returns to a strong component that it has left.
//   blocks.ts           Nor can it pass a cut node twice, which also rules out every dead end.
//   series-parallel.ts  Nodes with two neighbours, and all but the heaviest of parallel edges, can go.
//   tangle.ts           What is left is swept by the frontier programme of sweep.ts.
//
// A graph that is narrow as it stands is swept at once, by narrow-sweep.ts, in less time than splitting it would take.

import { acrossBlocks } from "./blocks.ts";
import { Effort, type Options } from "./effort.ts";
import type { MixedGraph, Route, Trip } from "./mixed-graph.ts";
import { narrowLength } from "./narrow-sweep.ts";
import { acrossComponents } from "./one-way.ts";

/** Generous allowance for the graph and the copies that the stages make of it. */
const BYTES_PER_EDGE = 300;

/** `longestPath` for a `MixedGraph`. */
export function longestRoute(graph: MixedGraph, from: number, to: number, options: Options = {}): Route | undefined {
  for (const node of [from, to]) if (!graph.has(node)) throw new RangeError(`the graph has no node ${node}`);
  const effort = new Effort(options);
  effort.claim(graph.edgeCount * BYTES_PER_EDGE);
  const route = from === to ? { length: 0, arcs: () => [] } : solve({ graph, from, to }, effort, options);
  effort.report();
  return route;
}

function solve(trip: Trip, effort: Effort, { memoryLimit }: Options): Route | undefined {
  if (trip.graph.hasOneWayEdge) return acrossComponents(trip, effort);
  const length = narrowLength(trip, effort);
  if (length === "too wide") return acrossBlocks(trip, effort);
  if (length === undefined) return undefined;
  // The narrow sweep keeps no history, so the path is found again by the general one.
  return { length, arcs: () => acrossBlocks(trip, new Effort({ memoryLimit }))?.arcs() ?? [] };
}
