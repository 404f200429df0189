// The same sweep, which now takes less time than building its graph. So this rung changes only how the map is read and
// contracted: see the tuned folder.

import { longestRoute } from "@switchback/graph";
import type { Context, Outcome } from "@switchback/puzzle";
import type { Hike, Trails } from "../trails.ts";
import { contractCorridors, END, START } from "../tuned/corridors.ts";

export function byFrontier(trails: Trails, { memoryLimit, report }: Context): Outcome<Hike> {
  const { graph, hikeAlong } = contractCorridors(trails, memoryLimit);
  const route = longestRoute(graph, START, END, { memoryLimit, report });
  if (route === undefined) return undefined;
  // Finding the hike itself takes a second sweep, which is slower than the first. An explanation lets `solve` skip it.
  const explanation = `The longest hike among ${graph.nodeCount} junctions and ${graph.edgeCount} corridors.`;
  return { answer: route.length, explanation, solution: () => hikeAlong(route.arcs()) };
}
