// A sweep's cost is exponential in the width of its cuts, so a better order is worth far more than it costs. Greedy
// orders from several starts suit lattices. A beam search suits irregular graphs such as mazes, where the best next
// node often widens the cut for a while. Neither is tried if it would cost more than the best sweep found so far.

import { MixedGraph, type Query } from "../mixed-graph.ts";
import { beamOrder, growth, statesAt } from "./beam-order.ts";
import { greedyOrder } from "./greedy-order.ts";

const GREEDY_STARTS = 32;
const BEAM_WIDTHS = [8, 64, 256];
/** Work is counted in states of a sweep. No attempt may take more than this. */
const MAX_WORK = 5_000_000;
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
  let best = greedyOrder(graph, first, Infinity) ?? [];
  let leastCost = costOf(graph, best);

  function attempt(work: number, makeOrder: () => number[] | undefined): void {
    const order = work <= Math.min(leastCost, MAX_WORK) ? makeOrder() : undefined;
    if (order === undefined) return;
    const cost = costOf(graph, order);
    if (cost < leastCost) [best, leastCost] = [order, cost];
  }

  for (let node = 0; node < count; node += Math.ceil(count / GREEDY_STARTS)) otherStarts.push(node);
  for (const [tried, start] of otherStarts.entries()) {
    attempt(20 * count * (tried + 1), () => greedyOrder(graph, start, Infinity));
  }
  for (const beam of BEAM_WIDTHS) {
    // Each start is where the best order so far ends or begins, which is at an extreme of the graph.
    for (const end of [count - 1, 0])
      attempt(beam * count * (20 + count / 500), () => beamOrder(graph, best[end], beam));
  }
  return best;
}

function costOf(graph: MixedGraph, order: readonly number[]): number {
  const isDone = new Uint8Array(graph.nodeCount);
  let width = 0;
  let cost = 0;
  for (const node of order) {
    width += growth(graph, isDone, node);
    cost += statesAt(width);
    isDone[node] = 1;
  }
  return cost;
}
