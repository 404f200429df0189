// A robot needs at least the steps that it would take alone, if every key that another robot can reach were already
// held. Those searches are small, and their sum is an estimate for A* that is usually exact. With one robot it would
// be the whole problem, so there is none.

import type { Grid } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { HashIndex } from "@switchback/search";
import { sumBy } from "es-toolkit";
import type { Tour } from "../vault.ts";
import { byRoutes, type MakeEstimate, PLACE_BITS, PLACE_MASK } from "./2-routes.ts";

export function byRobotsAlone(vault: Grid, context: Context): Outcome<Tour> {
  return byRoutes(vault, context, vault.findAll("@").length > 1 ? stepsAlone : undefined);
}

/** Stands for no way at all, and fits in an index. */
const NO_WAY = 2 ** 30;

const stepsAlone: MakeEstimate = (routes, entrances) => {
  const reachable = entrances.map((place) => routes[place].reduce((keys, { to }) => keys | (1 << to), 0));
  const own = reachable.map((keys, robot) =>
    reachable.reduce((rest, others, each) => (each === robot ? rest : rest & ~others), keys),
  );
  const known = new HashIndex();

  function stepsToCollect(missing: number, place: number): number {
    let least = missing === 0 ? 0 : known.get((missing << PLACE_BITS) | place);
    if (least !== undefined) return least;
    least = NO_WAY;
    for (const { to, steps, needs } of routes[place]) {
      if ((missing & (needs | (1 << to))) === 1 << to)
        least = Math.min(least, steps + stepsToCollect(missing ^ (1 << to), to));
    }
    known.set((missing << PLACE_BITS) | place, least);
    return least;
  }

  const placeOf = (places: number, robot: number): number => (places >> (PLACE_BITS * robot)) & PLACE_MASK;
  return (held, places) => sumBy(own, (keys, robot) => stepsToCollect(keys & ~held, placeOf(places, robot)));
};
