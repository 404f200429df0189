// Almost every cell is in a corridor, where the hiker has no choice to make. So each corridor becomes one weighted
// edge, and the search goes from junction to junction. Corridors share no cells, so a hike that repeats no junction
// repeats no cell either.

import type { Cell } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { BestHike } from "../best-hike.ts";
import { findJunctions } from "../junctions.ts";
import type { Hike, Trails } from "../trails.ts";

export function byJunctions(trails: Trails, { report }: Context): Outcome<Hike> {
  const junctions = findJunctions(trails);
  const corridorsFrom = new Map(junctions.graph.nodes.map((cell) => [cell, junctions.graph.edgesFrom(cell)]));
  const visited = new Set<Cell>();
  const best = new BestHike(report);

  function explore(junction: Cell, length: number): void {
    best.arrive();
    if (junction === trails.end) {
      best.finish(length);
      return;
    }
    visited.add(junction);
    for (const corridor of corridorsFrom.get(junction) ?? []) {
      if (visited.has(corridor.to)) continue;
      best.route.push(corridor.id);
      explore(corridor.to, length + corridor.weight);
      best.route.pop();
    }
    visited.delete(junction);
  }

  explore(trails.start, 0);
  return best.result(junctions);
}
