// Every rung so far tries hikes one by one, and there are exponentially many. This one sweeps a line across the same
// junction graph instead. Two partial hikes that cross the line at the same corridors, and join them up in the same
// way, can be finished in exactly the same ways, so only the longer is kept. The work grows with the number of
// corridors that the line crosses, seven on a personal input, and hardly at all with the number of junctions.
//
// This is frontier dynamic programming. It serves any graph, so it is in the graph package.

import { longestPath } from "@switchback/graph";
import type { Context, Outcome } from "@switchback/puzzle";
import { findJunctions } from "../junctions.ts";
import type { Hike, Trails } from "../trails.ts";

export function bySweep(trails: Trails, { memoryLimit, report }: Context): Outcome<Hike> {
  const { graph, hikeAlong } = findJunctions(trails);
  const longest = longestPath(graph, trails.start, trails.end, { memoryLimit, report });
  return longest && { answer: longest.cost, solution: () => hikeAlong(longest.edges.map(({ id }) => id)) };
}
