// Branch and bound. Most partial hikes have cut off the end, or too much of the map to set a record. So at each
// junction, flood the part that is still in reach. The hike enters each junction there at most once, at best by the
// longest corridor that leads to it. If even all of those would not beat the record, nothing is lost by turning back.

import { BitSet } from "@switchback/bitset";
import type { Adjacency } from "@switchback/graph";
import type { Context } from "@switchback/puzzle";
import { BestHike } from "../best-hike.ts";
import { findJunctions } from "../junctions.ts";
import type { Longest, Trails } from "../trails.ts";

export function byPruning(trails: Trails, { report }: Context): Longest | undefined {
  const junctions = findJunctions(trails);
  const adjacency = junctions.graph.adjacency();
  const { firstArc, targets, weights, edgeIds } = adjacency;
  const end = junctions.graph.indexOf(trails.end);
  const visited = new BitSet();
  const mostStepsLeft = upperBound(adjacency, visited, end);
  const best = new BestHike(report);

  function explore(junction: number, length: number): void {
    best.arrive();
    if (junction === end) {
      best.finish(length);
      return;
    }
    visited.add(junction);
    const bound = length + mostStepsLeft(junction);
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1] && bound > best.longest; arc++) {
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

/** Gives a function that never underestimates the rest of a hike, and is `-Infinity` if the end is out of reach. */
function upperBound({ firstArc, targets, weights }: Adjacency, visited: BitSet, end: number): (from: number) => number {
  const flooded = new Int32Array(firstArc.length);
  const longestInto = new Float64Array(firstArc.length);
  return (from) => {
    let count = 0;
    flooded[count++] = from;
    for (let index = 0; index < count; index++) {
      const junction = flooded[index];
      if (junction === end) continue;
      for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
        const next = targets[arc];
        if (visited.has(next)) continue;
        if (longestInto[next] === 0) flooded[count++] = next;
        longestInto[next] = Math.max(longestInto[next], weights[arc]);
      }
    }
    let total = longestInto[end] === 0 ? -Infinity : 0;
    for (let index = 1; index < count; index++) {
      total += longestInto[flooded[index]];
      longestInto[flooded[index]] = 0;
    }
    return total;
  };
}
