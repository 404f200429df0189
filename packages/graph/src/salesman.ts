// The Held–Karp algorithm. What a route can still do depends only on the set of nodes it has visited and the last of
// them, so one best cost for each such pair is enough: 2^n * n entries in place of n! routes.

import { weightMatrix } from "./distances.ts";
import type { Graph, Name } from "./graph.ts";
import { expectAtMost, MAX_SALESMAN_NODES } from "./limits.ts";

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
  const table = new RouteTable(nodes.length, weights, start);
  const home = rules.roundTrip ? start : undefined;
  const totals = nodes.map(
    (_, last) => table.costTo(last) + (home === undefined ? 0 : weights[last * nodes.length + home]),
  );
  // An infinite gain and a missing edge add up to NaN, which is no route.
  const least = Math.min(...totals.filter((total) => !Number.isNaN(total)));
  if (least === Infinity) return undefined;

  const route = table.routeTo(totals.indexOf(least));
  if (home !== undefined) route.push(home);
  return { cost: rules.longest ? 0 - least : least, path: route.map((node) => nodes[node]) };
}

class RouteTable {
  readonly #count: number;
  readonly #weights: Float64Array;
  readonly #everyNode: number;
  /** At `visited * count + last`, where bit n of `visited` stands for node n. */
  readonly #costs: Float64Array;

  constructor(count: number, weights: Float64Array, start: number | undefined) {
    this.#count = count;
    this.#weights = weights;
    this.#everyNode = (1 << count) - 1;
    this.#costs = new Float64Array(count << count).fill(Infinity);
    for (let node = 0; node < count; node++) {
      if (start === undefined || start === node) this.#costs[(count << node) + node] = 0;
    }
    for (let visited = 1; visited < this.#everyNode; visited++) this.#extend(visited);
  }

  /** The cost of the best route through every node that ends at `last`. */
  costTo(last: number): number {
    return this.#costs[this.#everyNode * this.#count + last];
  }

  /** Walks back through the table, each time to a node whose entry explains the present one. */
  routeTo(end: number): number[] {
    const count = this.#count;
    const route = [end];
    for (let visited = this.#everyNode; route.length < count; ) {
      const last = route[0];
      const cost = this.#costs[visited * count + last];
      visited ^= 1 << last;
      let previous = 0;
      while (this.#costs[visited * count + previous] + this.#weights[previous * count + last] !== cost) previous++;
      route.unshift(previous);
    }
    return route;
  }

  #extend(visited: number): void {
    const count = this.#count;
    const costs = this.#costs;
    for (let last = 0; last < count; last++) {
      const cost = costs[visited * count + last];
      if (cost === Infinity) continue;
      for (let next = 0; next < count; next++) {
        if (visited & (1 << next)) continue;
        const entry = (visited | (1 << next)) * count + next;
        const total = cost + this.#weights[last * count + next];
        if (total < costs[entry]) costs[entry] = total;
      }
    }
  }
}
