// The Held–Karp algorithm. What a route can still do depends only on the set of nodes it has visited and the last of
// them, so one best cost for each such pair is enough: 2^n * n entries in place of n! routes.

import { weightMatrix } from "./distances.ts";
import type { Graph, Name } from "./graph.ts";
import { expectAtMost, MAX_SALESMAN_NODES } from "./limits.ts";
import { exactTotal } from "./rounding.ts";

interface Rules<Node> {
  /** Where the route must begin. The default is anywhere. */
  start?: Node;
  /** The route must end where it began. */
  roundTrip?: boolean;
  /** Seek the heaviest route in place of the lightest. */
  longest?: boolean;
}

export interface Tour<Node> {
  cost: number;
  /** A round trip has its start at both ends. */
  path: Node[];
}

/** The best route along the graph's edges that visits every node exactly once. Weights may be negative. */
export function travellingSalesman<Node extends Name>(
  graph: Graph<Node>,
  rules: Rules<Node> = {},
): Tour<Node> | undefined {
  const { nodes } = graph;
  expectAtMost(MAX_SALESMAN_NODES, nodes.length, "the exact travelling salesman");
  // A round trip passes through every node, so it may as well begin at the first.
  const start = rules.start === undefined ? (rules.roundTrip ? 0 : undefined) : graph.indexOf(rules.start);
  if (nodes.length === 0) return undefined;
  if (nodes.length === 1) return { cost: 0, path: rules.roundTrip ? [nodes[0], nodes[0]] : [nodes[0]] };

  const weights = weightMatrix(graph, rules.longest ? -1 : 1);
  const count = nodes.length;
  const costs = bestCosts(count, weights, start);
  const home = rules.roundTrip ? start : undefined;
  const throughAll = costs.subarray(-count);
  const totals = nodes.map((_, last) => throughAll[last] + (home === undefined ? 0 : weights[last * count + home]));
  // An infinite gain and a missing edge add up to NaN, which is no route.
  const least = Math.min(...totals.filter((total) => !Number.isNaN(total)));
  if (least === Infinity) return undefined;

  const route = routeTo(totals.indexOf(least), count, weights, costs);
  if (home !== undefined) route.push(home);
  return { cost: exactTotal(rules.longest ? 0 - least : least), path: route.map((node) => nodes[node]) };
}

/** At `visited * count + last`, where bit n of `visited` stands for node n. */
function bestCosts(count: number, weights: Float64Array, start: number | undefined): Float64Array {
  const costs = new Float64Array(count << count).fill(Infinity);
  for (let node = 0; node < count; node++) if (start === undefined || start === node) costs[(count << node) + node] = 0;
  for (let visited = 1; visited < 1 << count; visited++) extend(visited, count, weights, costs);
  return costs;
}

function extend(visited: number, count: number, weights: Float64Array, costs: Float64Array): void {
  for (let last = 0; last < count; last++) {
    const cost = costs[visited * count + last];
    if (cost === Infinity) continue;
    for (let next = 0; next < count; next++) {
      if (visited & (1 << next)) continue;
      const entry = (visited | (1 << next)) * count + next;
      const total = cost + weights[last * count + next];
      if (total < costs[entry]) costs[entry] = total;
    }
  }
}

/** Walks back through the table, each time to a node whose entry explains the present one. */
function routeTo(end: number, count: number, weights: Float64Array, costs: Float64Array): number[] {
  const route = [end];
  for (let visited = (1 << count) - 1; route.length < count; ) {
    const last = route[0];
    const cost = costs[visited * count + last];
    visited ^= 1 << last;
    let previous = 0;
    while (costs[visited * count + previous] + weights[previous * count + last] !== cost) previous++;
    route.unshift(previous);
  }
  return route;
}
