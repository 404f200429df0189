// The same search, which now spends its time hashing. Numbering the junctions from 0 turns the visited set into a bit
// for each, and the graph into flat arrays.

import { BitSet } from "@switchback/bitset";
import type { Adjacency } from "@switchback/graph";
import type { Context, Outcome } from "@switchback/puzzle";
import { BestHike } from "../best-hike.ts";
import { findJunctions } from "../junctions.ts";
import type { Hike, Trails } from "../trails.ts";

/** For the next rung: makes an upper bound on the steps that a hike can still take from a junction. */
export type MakeBound = (adjacency: Adjacency, visited: BitSet, end: number) => (from: number) => number;

export function byBitset(trails: Trails, { report }: Context, makeBound?: MakeBound): Outcome<Hike> {
  const junctions = findJunctions(trails);
  const adjacency = junctions.graph.adjacency();
  const { firstArc, targets, weights, edgeIds } = adjacency;
  const end = junctions.graph.indexOf(trails.end);
  const visited = new BitSet();
  const mostStepsLeft = makeBound?.(adjacency, visited, end);
  const best = new BestHike(report);

  function explore(junction: number, length: number): void {
    best.arrive();
    if (junction === end) {
      best.finish(length);
      return;
    }
    visited.add(junction);
    const bound = mostStepsLeft && length + mostStepsLeft(junction);
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
      if (bound !== undefined && bound <= best.longest) break;
      if (visited.has(targets[arc])) continue;
      best.route.push(edgeIds[arc]);
      explore(targets[arc], length + weights[arc]);
      best.route.pop();
    }
    visited.delete(junction);
  }

  explore(junctions.graph.indexOf(trails.start), 0);
  return best.result(junctions);
}
