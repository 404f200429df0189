// An upper bound from the dual of a linear programme. Put any price, not below zero, on each node. An edge's reduced
// weight is its weight less the prices of its two nodes. A path's length is then the sum of its reduced weights, plus
// twice the price of each inner node, plus the prices of its two ends. So no path is longer than all the prices and all
// the positive reduced weights together, and the same holds for what is left to do at any step of a sweep.
//
// Any prices give a true bound. The best give the weight of the heaviest fractional 2-matching.

import { NONE, type Query } from "../mixed-graph.ts";

const FINEST_PRICE_UNIT = 1 / 1024;

/** How many of a node's edges a path through it uses. */
export const edgesUsedAt = ({ from, to }: Query, node: number): number => (node === from || node === to ? 1 : 2);

/** Coordinate descent: sets each price in turn to one that makes the bound least, given the others. */
export function choosePrices(query: Query, rounds: number): Float64Array {
  const free = new Float64Array(query.graph.nodeCount);
  // To begin with, the two nodes of an edge split its weight.
  const prices = free.map((_, node) => bestPrice(query, free, node) / 2);
  for (let round = 0; round < rounds; round++) {
    for (let node = 0; node < prices.length; node++) prices[node] = bestPrice(query, prices, node);
  }
  const unit = priceUnit(query);
  return prices.map((price) => Math.round(price / unit) * unit);
}

/** Prices are multiples of a power of two, large enough that their sums with whole weights are free of rounding. */
function priceUnit({ graph }: Query): number {
  let total = 0;
  for (let edge = 0; edge < graph.edgeCount; edge++) total += Math.abs(graph.weight(2 * edge));
  return Math.max(FINEST_PRICE_UNIT, 2 ** (Math.ceil(Math.log2(total)) - 50));
}

/**
 * Ranks the node's edges by weight less the far price, and goes halfway from the last that a path can use to the next.
 */
function bestPrice(query: Query, prices: Float64Array, node: number): number {
  const { graph } = query;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
    const worth = graph.weight(arc) - prices[graph.target(arc)];
    third = Math.max(third, Math.min(second, worth));
    second = Math.max(second, Math.min(first, worth));
    first = Math.max(first, worth);
  }
  return edgesUsedAt(query, node) === 1 ? (first + second) / 2 : (second + third) / 2;
}

/**
 * The least by which one path can be longer than another, as far as is easily told. It is 1 if all weights are whole,
 * and 2 if every cycle is even as well, as on a grid: two paths with the same ends differ by cycles.
 */
export function leastDifference({ graph, from }: Query): number {
  const parities = new Int8Array(graph.nodeCount).fill(NONE);
  parities[from] = 0;
  let difference = 2;
  const queue = [from];
  for (const node of queue) {
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      if (!Number.isInteger(graph.weight(arc))) return 0;
      const next = graph.target(arc);
      const parity = parities[node] ^ (graph.weight(arc) & 1);
      if (parities[next] === NONE) {
        parities[next] = parity;
        queue.push(next);
      } else if (parities[next] !== parity) difference = 1;
    }
  }
  return difference;
}
