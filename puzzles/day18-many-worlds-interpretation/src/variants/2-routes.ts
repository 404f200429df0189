// Every route between two keys is found once, with the keys that it needs as bits: those of its doors, and those that
// lie on it, since a robot would stop for them first. A vault with loops may have several routes between two keys, and
// each is kept unless another is as short and needs no more. A move is then one test of two masks.
//
// A place is a key's number, or 26 plus a robot's for its entrance. A state's `places` has five bits for each robot.

import type { Cell, Grid } from "@switchback/grid";
import type { Context, Outcome } from "@switchback/puzzle";
import { aStar, HeapQueue } from "@switchback/search";
import { DOORS, KEYS, type Tour } from "../vault.ts";

export const PLACE_BITS = 5;
export const PLACE_MASK = 31;

interface Walk {
  to: number;
  steps: number;
  needs: number;
}

/** From the routes of each place, makes a lower bound on the steps that the robots at some places still need. */
export type MakeEstimate = (routes: Walk[][], entrances: number[]) => (held: number, places: number) => number;

export function byRoutes(vault: Grid, { report }: Context, makeEstimate?: MakeEstimate): Outcome<Tour> {
  const entrances = vault.findAll("@");
  const cells = [...Array.from(KEYS, (key) => vault.find(key) ?? -1), ...entrances];
  const allKeys = cells.slice(0, KEYS.length).reduce((keys, cell, key) => (cell < 0 ? keys : keys | (1 << key)), 0);
  const links = linksOf(vault, [...cells, ...vault.findAll(DOORS)]);
  const routes = cells.map((_, place) => routesFrom(place, links));
  const shifts = entrances.map((_, robot) => PLACE_BITS * robot);
  const starts = entrances.map((_, robot) => KEYS.length + robot);
  const estimate = makeEstimate?.(routes, starts);

  const best = aStar({
    start: { held: 0, places: starts.reduce((places, place, robot) => places | (place << shifts[robot]), 0) },
    moves: ({ held, places }, go) => {
      for (const shift of shifts) {
        const from = (places >> shift) & PLACE_MASK;
        for (const { to, steps, needs } of routes[from]) {
          // The robots must hold all that the route needs, but not the key at its end.
          if ((held & (needs | (1 << to))) !== needs) continue;
          go({ held: held | (1 << to), places: places ^ ((from ^ to) << shift) }, steps);
        }
      }
    },
    estimate: estimate && (({ held, places }) => estimate(held, places)),
    progress: report,
  }).find(({ held }) => held === allKeys);
  const robotsAt = (places: number): Cell[] => shifts.map((shift) => cells[(places >> shift) & PLACE_MASK]);
  return best && { answer: best.cost, solution: () => best.path.map(({ places }) => robotsAt(places)) };
}

/** The links from each point, by number. Leaving a key or a door needs that key. A point of -1 is absent. */
function linksOf(vault: Grid, points: Cell[]): Walk[][] {
  const numbers = new Map(points.map((cell, number) => [cell, number]));
  const links = points.map((): Walk[] => []);
  numbers.delete(-1);
  for (const { from, to, steps } of vault.links(numbers.keys(), { walls: "#" })) {
    const key = KEYS.indexOf(vault.at(from).toLowerCase());
    links[numbers.get(from) as number].push({ to: numbers.get(to) as number, steps, needs: key < 0 ? 0 : 1 << key });
  }
  return links;
}

/** Dijkstra's algorithm with a Pareto set at each point. Routes come shortest first, so only their needs are compared. */
function routesFrom(start: number, links: Walk[][]): Walk[] {
  const keptNeeds = links.map((): number[] => []);
  const isDominated = (to: number, needs: number): boolean => keptNeeds[to].some((kept) => (kept & ~needs) === 0);
  const candidates: Walk[] = [{ to: start, steps: 0, needs: 0 }];
  const queue = new HeapQueue();
  const toKeys: Walk[] = [];
  for (let next: number | undefined = 0; next !== undefined; next = queue.pop()) {
    const route = candidates[next];
    if (isDominated(route.to, route.needs)) continue;
    keptNeeds[route.to].push(route.needs);
    if (route.to < KEYS.length && route.to !== start && !(route.needs & (1 << route.to))) toKeys.push(route);
    for (const { to, steps, needs } of links[route.to]) {
      if (isDominated(to, route.needs | needs)) continue;
      queue.push(candidates.length, route.steps + steps);
      candidates.push({ to, steps: route.steps + steps, needs: route.needs | needs });
    }
  }
  return toKeys;
}
