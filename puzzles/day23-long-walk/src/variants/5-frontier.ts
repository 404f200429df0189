// Every rung so far tries hikes one by one, and there are exponentially many. This one sweeps a line across the
// junction graph instead. Two partial hikes that cross the line at the same corridors, and join them up in the same
// way, can be finished in exactly the same ways, so only the longer is kept. The work grows with the number of
// corridors that the line crosses, seven on a personal input, and hardly at all with the number of junctions.
//
// Nothing in that is particular to this puzzle: the programme is the graph package's, and is explained in its sweep.ts.

import { longestRoute } from "@switchback/graph";
import type { Context } from "@switchback/puzzle";
import { END, START, surveyCorridors } from "../corridors.ts";
import type { Longest, Slopes, Trails } from "../trails.ts";

export function byFrontier(trails: Trails, slopes: Slopes, { memoryLimit, report }: Context): Longest | undefined {
  const { graph, hikeAlong } = surveyCorridors(trails, slopes, memoryLimit);
  const route = longestRoute(graph, START, END, { memoryLimit, report });
  if (route === undefined) return undefined;
  return { answer: route.length, solution: () => hikeAlong(route.arcs()) };
}
