// A sweep drops every state that cannot beat the best path known, so it pays to know a good path first. Rehearsals find
// one: sweeps that keep only their most promising states. A rehearsal is often the last word, either because it never
// had to drop a state, or because its path meets the upper bound. Otherwise the last sweep keeps everything.

import { choosePrices, leastDifference } from "./bound.ts";
import { Cut } from "./cut.ts";
import type { Effort } from "./effort.ts";
import type { Layer } from "./layer.ts";
import { type Arc, type Route, reverseOf, type Trip } from "./mixed-graph.ts";
import { searchOrder } from "./order-search.ts";
import { type Plan, planSweep } from "./plan.ts";
import { type Finished, planVisits, Sweep, type Visit } from "./sweep.ts";

/** How many states each rehearsal keeps. */
const BEAMS = [64, 1024, 16_384];
/** A rehearsal is skipped if it would write more words than this. */
const REHEARSAL_WORDS = 300_000_000;
/** Up to this width there are so few states that bounds cost more than they save. */
const EASY_WIDTH = 7;
const PRICING_ROUNDS = 100;
/** As a share of an average edge. */
const END_COST = 0.1;

interface Pass {
  /** The least score worth finding. */
  target: number;
  /** How many states to keep. */
  beam: number;
  /** What a loose end takes off a state's score when they are compared for that. */
  endCost: number;
}

/** The longest route through a graph that cannot be split or simplified any further. */
export function throughTangle(trip: Trip, effort: Effort): Route | undefined {
  const plan = planSweep(trip.graph, searchOrder(trip));
  effort.noteCut(plan.width);
  const cut = new Cut(plan.width, trip.graph.hasOneWayEdge);
  const isAffordable = (beam: number): boolean => beam * plan.steps.length * cut.words.length <= REHEARSAL_WORDS;
  const rehearsals = plan.width <= EASY_WIDTH ? [] : BEAMS.filter(isAffordable);
  const visits = planVisits(trip, plan, choosePrices(trip, rehearsals.length === 0 ? 0 : PRICING_ROUNDS));
  const difference = leastDifference(trip);
  const endCost = END_COST * meanWeight(plan);

  let best: Finished | undefined;
  for (const beam of [...rehearsals, Infinity]) {
    const target = best === undefined ? -Infinity : best.score + difference;
    const { found, isExact } = effort.borrowing(() => run(visits, cut, { target, beam, endCost }, effort));
    best = found ?? best;
    if (isExact) break;
  }
  return best && toRoute(trip, best.arcs);
}

function meanWeight({ steps }: Plan): number {
  const edges = steps.flatMap((step) => step.opening);
  return edges.reduce((sum, { weight }) => sum + Math.abs(weight), 0) / edges.length;
}

function run(
  visits: readonly Visit[],
  cut: Cut,
  pass: Pass,
  effort: Effort,
): { found: Finished | undefined; isExact: boolean } {
  const sweep = new Sweep(cut, pass.target, effort);
  let isExact = true;
  for (const visit of visits) {
    effort.countStates(sweep.layer.size);
    sweep.advance(visit);
    if (sweep.layer.size <= 2 * pass.beam) continue;
    keepMostPromising(sweep.layer, cut, pass);
    isExact = false;
  }
  return { found: sweep.best, isExact };
}

/** Scores are marked down for each loose end, as fewer strands are likelier to come together as one path. */
function keepMostPromising(layer: Layer, cut: Cut, { beam, endCost }: Pass): void {
  const merits = layer.scores.slice(0, layer.size);
  for (let index = 0; index < layer.size; index++) {
    cut.load(layer.states, index);
    merits[index] -= cut.countUsed() * endCost;
  }
  const sorted = merits.toSorted();
  const least = sorted[layer.size - beam];
  let ties = beam - (layer.size - 1 - sorted.lastIndexOf(least));
  layer.retain((index) => merits[index] > least || (merits[index] === least && ties-- > 0));
}

/** Puts a path's edges in order, and turns each the right way. */
function toRoute({ graph, from, to }: Trip, edges: readonly Arc[]): Route {
  // Each node keeps the exclusive or of its one or two arcs, so that knowing one gives the other.
  const arcsAt = new Int32Array(graph.nodeCount);
  for (const arc of edges) {
    arcsAt[graph.source(arc)] ^= arc;
    arcsAt[graph.target(arc)] ^= reverseOf(arc);
  }
  const arcs = [arcsAt[from]];
  for (let arc = arcs[0]; graph.target(arc) !== to; arcs.push(arc)) arc = arcsAt[graph.target(arc)] ^ reverseOf(arc);
  return { length: arcs.reduce((sum, arc) => sum + graph.weight(arc), 0), arcs: () => arcs };
}
