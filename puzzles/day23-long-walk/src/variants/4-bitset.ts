// The same search, which now spends its time hashing. Numbering the junctions from 0 turns the visited set into a bit
// for each, and the graph into flat arrays.

import { BitSet } from "@switchback/bitset";
import type { Context } from "@switchback/puzzle";
import { BestHike } from "../best-hike.ts";
import { findJunctions } from "../junctions.ts";
import type { Longest, Trails } from "../trails.ts";

export function byBitset(trails: Trails, { report }: Context): Longest | undefined {
  const junctions = findJunctions(trails);
  const { firstArc, targets, weights, edgeIds } = junctions.graph.adjacency();
  const end = junctions.graph.indexOf(trails.end);
  const visited = new BitSet();
  const best = new BestHike(report);

  function explore(junction: number, length: number): void {
    best.arrive();
    if (junction === end) {
      best.finish(length);
      return;
    }
    visited.add(junction);
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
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
