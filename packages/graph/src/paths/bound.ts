// An upper bound from linear programming. Put any price, not below zero, on each node, and call an edge's weight less
// the prices of its two nodes its surplus. A path's length is then the surplus of its edges, plus twice the price of
// each node that it passes through, plus the prices of its two ends. So no path can beat all the prices and all the
// positive surpluses together, and the same holds for what is left to do at any step of a sweep.
//
// Any prices give a true bound. Good ones give a tight one: that of the heaviest set of edges with two at each node.

import { NONE, type Trip } from "./mixed-graph.ts";

/** Prices are multiples of this, so that sums of them and of whole weights are free of rounding. */
const PRICE_UNIT = 1 / 1024;

/** How many of a node's edges a path through it uses. */
export const edgesUsedAt = ({ from, to }: Trip, node: number): number => (node === from || node === to ? 1 : 2);

/** Sets each price in turn to one that makes the bound least, given the others. */
export function choosePrices(trip: Trip, rounds: number): Float64Array {
  const free = new Float64Array(trip.graph.nodeCount);
  // To begin with, the two nodes of an edge split its worth.
  const prices = free.map((_, node) => bestPrice(trip, free, node) / 2);
  for (let round = 0; round < rounds; round++) {
    for (let node = 0; node < prices.length; node++) prices[node] = bestPrice(trip, prices, node);
  }
  return prices.map((price) => Math.round(price / PRICE_UNIT) * PRICE_UNIT);
}

/** Halfway between what the last edge that the node can use is worth to it, and the first that it cannot. */
function bestPrice(trip: Trip, prices: Float64Array, node: number): number {
  const { graph } = trip;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
    const worth = graph.weight(arc) - prices[graph.target(arc)];
    third = Math.max(third, Math.min(second, worth));
    second = Math.max(second, Math.min(first, worth));
    first = Math.max(first, worth);
  }
  return edgesUsedAt(trip, node) === 1 ? (first + second) / 2 : (second + third) / 2;
}

/**
 * The least by which one path can be longer than another, as far as is easily told. It is 1 if all weights are whole,
 * and 2 if every cycle is even as well, as on a grid: two paths with the same ends differ by cycles.
 */
export function leastDifference({ graph, from }: Trip): number {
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
