// The same search, which now spends its time hashing. Numbering the junctions from 0 turns the visited set into a bit
// for each, and the graph into flat arrays.

import { BitSet } from "@switchback/bitset";
import type { Context } from "@switchback/puzzle";
import { findJunctions } from "../junctions.ts";
import { Logbook } from "../logbook.ts";
import type { Longest, Slopes, Trails } from "../trails.ts";

export function byBitset(trails: Trails, slopes: Slopes, { report }: Context): Longest | undefined {
  const junctions = findJunctions(trails, slopes);
  const { firstArc, targets, weights, edgeIds } = junctions.graph.adjacency();
  const end = junctions.graph.indexOf(trails.end);
  const visited = new BitSet();
  const log = new Logbook(report);

  function explore(junction: number, length: number): void {
    log.arrive();
    if (junction === end) {
      log.finish(length);
      return;
    }
    visited.add(junction);
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
      if (visited.has(targets[arc])) continue;
      log.route.push(edgeIds[arc]);
      explore(targets[arc], length + weights[arc]);
      log.route.pop();
    }
    visited.delete(junction);
  }

  explore(junctions.graph.indexOf(trails.start), 0);
  return log.result(trails, junctions);
}
