// A sweep's cost is exponential in the width of its cuts, so a better order is worth far more than it costs. Greedy
// orders from several starts suit lattices and halls. A beam search suits irregular graphs such as mazes, where the best next
// node often widens the cut for a while. No further order is tried if it would cost more than the best sweep found so far.

import { MixedGraph, type Query } from "../mixed-graph.ts";
import { beamOrder } from "./beam-order.ts";
import { costOf, widestCut } from "./cost.ts";
import { farthestFrom, greedyOrder } from "./greedy-order.ts";

const GREEDY_STARTS = 32;
const BEAM_WIDTHS = [8, 64, 256];
/** Work is counted in states of a sweep. No attempt may take more than this. */
const WORK_LIMIT = 5_000_000;
/** About this share of the states in a sweep is left once the bound has pruned them. */
const UNPRUNED_SHARE = 0.1;
/** If the path's first node has more edges than this, it goes first, wherever the sweep goes on from. */
const HUB_DEGREE = 4;

export function bestOrder({ graph, from, to }: Query): number[] {
  if (graph.degree(from) <= HUB_DEGREE) return cheapestOrder(graph, [from, to]);
  // Once it is done, a path uses just one of its edges, so they widen the cut without multiplying the states.
  const rest = new MixedGraph(graph.nodeCount);
  for (let arc = 0; arc < 2 * graph.edgeCount; arc += 2) {
    const [one, other] = [graph.source(arc), graph.target(arc)];
    if (one !== from && other !== from) rest.addEdge(one, other, 0, "two-way");
  }
  return [from, ...cheapestOrder(rest, [to]).filter((node) => node !== from)];
}

function cheapestOrder(graph: MixedGraph, [first, ...otherStarts]: readonly number[]): number[] {
  const count = graph.nodeCount;
  const extreme = farthestFrom(graph, first);
  let best = greedyOrder(graph, extreme, "breadth-first", Infinity) ?? [];
  let leastCost = costOf(graph, best);
  // An order with a far wider cut cannot be cheaper, and finishing it takes quadratic time in a hall.
  const maxWidth = 2 * widestCut(graph, best) + 8;

  function attempt(work: number, makeOrder: () => number[] | undefined): void {
    const order = work <= Math.min(UNPRUNED_SHARE * leastCost, WORK_LIMIT) ? makeOrder() : undefined;
    if (order === undefined) return;
    const cost = costOf(graph, order);
    if (cost < leastCost) [best, leastCost] = [order, cost];
  }

  attempt(0, () => greedyOrder(graph, farthestFrom(graph, extreme), "breadth-first", maxWidth));
  attempt(0, () => greedyOrder(graph, first, "depth-first", maxWidth));
  for (let node = 0; node < count; node += Math.ceil(count / GREEDY_STARTS)) otherStarts.push(node);
  for (const [tried, start] of otherStarts.entries()) {
    attempt(20 * count * (tried + 1), () => greedyOrder(graph, start, "depth-first", maxWidth));
  }
  for (const beam of BEAM_WIDTHS) {
    // Each start is where the best order so far ends or begins, which is at an extreme of the graph.
    for (const end of [count - 1, 0])
      attempt(beam * count * (20 + count / 500), () => beamOrder(graph, best[end], beam));
  }
  return best;
}
