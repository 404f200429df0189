// A sweep prunes every state that cannot beat the best path known. So it first runs as a beam search, with wider and
// wider beams, to find a good path. A beam search that drops no state is exact, and ends the work. So does one that
// starts from a path as long as the upper bound, as it prunes everything. Otherwise a last pass runs with no beam.

import type { Meter } from "../meter.ts";
import { type Arc, type Query, type Route, reverseOf } from "../mixed-graph.ts";
import { bestOrder } from "../order/best-order.ts";
import { costOf } from "../order/cost.ts";
import { choosePrices, leastDifference } from "./bound.ts";
import type { Layer } from "./layer.ts";
import { type Schedule, scheduleSweep } from "./schedule.ts";
import { State } from "./state.ts";
import { type PricedStep, priceSteps, type ScoredPath, Sweep } from "./sweep.ts";

/** How many states each beam search keeps. */
const BEAM_WIDTHS = [64, 1024, 16_384];
/** A beam search is skipped if it would write more words than this. */
const BEAM_WORD_LIMIT = 300_000_000;
/** Or if the mean layer of a full sweep is less than this many times its beam, as it would cost more than it saves. */
const LEAST_LAYER_PER_BEAM = 4;
const PRICING_ROUNDS = 100;
/** As a share of the mean weight of an edge. */
const END_PENALTY = 0.1;

interface Pass {
  /** The least score worth finding. */
  target: number;
  /** How many states to keep. */
  beam: number;
  /** What each used slot takes off a state's score when states are ranked for the beam. */
  endPenalty: number;
}

/** The longest route through a graph that no reduction makes smaller. */
export function acrossKernel(query: Query, meter: Meter): Route | undefined {
  const order = bestOrder(query);
  const schedule = scheduleSweep(query.graph, order);
  meter.noteCut(schedule.width);
  const state = new State(schedule.width, query.graph.hasOneWayEdge);
  const isAffordable = (beam: number): boolean => beam * schedule.steps.length * state.words.length <= BEAM_WORD_LIMIT;
  const meanLayer = costOf(query.graph, order) / order.length;
  const beams = BEAM_WIDTHS.filter((beam) => LEAST_LAYER_PER_BEAM * beam <= meanLayer && isAffordable(beam));
  const steps = priceSteps(query, schedule, choosePrices(query, beams.length === 0 ? 0 : PRICING_ROUNDS));
  const difference = leastDifference(query);
  const endPenalty = END_PENALTY * meanWeight(schedule);

  let best: ScoredPath | undefined;
  for (const beam of [...beams, Infinity]) {
    const target = best === undefined ? -Infinity : best.score + difference;
    const { found, isExact } = meter.budget.scoped(() => run(steps, state, { target, beam, endPenalty }, meter));
    best = found ?? best;
    if (isExact) break;
  }
  return best && toRoute(query, best.arcs);
}

function meanWeight({ steps }: Schedule): number {
  const edges = steps.flatMap((step) => step.opening);
  return edges.reduce((sum, { weight }) => sum + Math.abs(weight), 0) / edges.length;
}

function run(
  steps: readonly PricedStep[],
  state: State,
  pass: Pass,
  meter: Meter,
): { found: ScoredPath | undefined; isExact: boolean } {
  const sweep = new Sweep(state, pass.target, meter.budget);
  let isExact = true;
  for (const step of steps) {
    meter.countStates(sweep.layer.size);
    sweep.advance(step);
    if (sweep.layer.size <= 2 * pass.beam) continue;
    keepBeam(sweep.layer, state, pass);
    isExact = false;
  }
  return { found: sweep.best, isExact };
}

/** Each used slot lowers a state's rank, as fewer fragments are likelier to join into one path. */
function keepBeam(layer: Layer, state: State, { beam, endPenalty }: Pass): void {
  const ranks = layer.scores.slice(0, layer.size);
  for (let index = 0; index < layer.size; index++) {
    state.load(layer.states, index);
    ranks[index] -= state.countUsed() * endPenalty;
  }
  const sorted = ranks.toSorted();
  const least = sorted[layer.size - beam];
  let ties = beam - (layer.size - 1 - sorted.lastIndexOf(least));
  layer.retain((index) => ranks[index] > least || (ranks[index] === least && ties-- > 0));
}

/** Puts a path's edges in order, and turns each the right way. */
function toRoute({ graph, from, to }: Query, edges: readonly Arc[]): Route {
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
