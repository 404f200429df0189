/** One direction of an edge. Edge `e` is arc `2 * e` as it was added, and arc `2 * e + 1` backwards. */
export type Arc = number;

/** No arc, or no node. */
export const NONE = -1;

export const edgeOf = (arc: Arc): number => arc >> 1;
export const reverseOf = (arc: Arc): Arc => arc ^ 1;

/** A simple path through a `MixedGraph`. */
export interface Route {
  /** The total weight of its edges. */
  length: number;
  /** Its arcs in order, rebuilt on each call. Edge `e` is arc `2 * e` as it was added, and `2 * e + 1` backwards. */
  arcs(): Arc[];
}

/**
 * A graph of one-way and two-way edges whose nodes are 0, 1, 2 and so on. It is much cheaper to build than a `Graph`.
 */
export class MixedGraph {
  /** The arcs at each node form a linked list. It includes those that run against a one-way edge. */
  readonly #firstArcs: Arc[] = [];
  readonly #nextArcs: Arc[] = [];
  readonly #degrees: number[] = [];
  readonly #targets: number[] = [];
  readonly #weights: number[] = [];
  readonly #isOneWay: boolean[] = [];
  #hasOneWayEdge = false;

  constructor(nodeCount = 0) {
    if (!Number.isInteger(nodeCount) || nodeCount < 0) throw new RangeError(`a graph cannot have ${nodeCount} nodes`);
    while (this.nodeCount < nodeCount) this.addNode();
  }

  get nodeCount(): number {
    return this.#firstArcs.length;
  }

  get edgeCount(): number {
    return this.#weights.length;
  }

  get hasOneWayEdge(): boolean {
    return this.#hasOneWayEdge;
  }

  /** Returns the new node's number. */
  addNode(): number {
    this.#degrees.push(0);
    return this.#firstArcs.push(NONE) - 1;
  }

  /** Joins two different nodes, and returns the new edge's number. */
  addEdge(from: number, to: number, weight: number, ways: "one-way" | "two-way"): number {
    if (from === to || !this.has(from) || !this.has(to)) throw new RangeError(`no edge can join ${from} to ${to}`);
    if (!Number.isFinite(weight)) throw new RangeError(`an edge cannot weigh ${weight}`);
    if (ways !== "one-way" && ways !== "two-way") throw new TypeError(`an edge is "one-way" or "two-way", not ${ways}`);
    this.#addArc(from, to);
    this.#addArc(to, from);
    this.#isOneWay.push(ways === "one-way");
    this.#hasOneWayEdge ||= ways === "one-way";
    return this.#weights.push(weight) - 1;
  }

  has(node: number): boolean {
    return Number.isInteger(node) && node >= 0 && node < this.nodeCount;
  }

  degree(node: number): number {
    return this.#degrees[node];
  }

  /** The first arc at a node, or -1. */
  firstArc(node: number): Arc {
    return this.#firstArcs[node];
  }

  /** The next arc at the same node, or -1. */
  nextArc(arc: Arc): Arc {
    return this.#nextArcs[arc];
  }

  source(arc: Arc): number {
    return this.#targets[reverseOf(arc)];
  }

  target(arc: Arc): number {
    return this.#targets[arc];
  }

  weight(arc: Arc): number {
    return this.#weights[edgeOf(arc)];
  }

  /** False for the arc that runs against a one-way edge. */
  allows(arc: Arc): boolean {
    return (arc & 1) === 0 || !this.#isOneWay[edgeOf(arc)];
  }

  #addArc(from: number, to: number): void {
    this.#nextArcs.push(this.#firstArcs[from]);
    this.#firstArcs[from] = this.#targets.push(to) - 1;
    this.#degrees[from]++;
  }
}

/**
 * Adds what leads from each node to each of its neighbours, and returns that by arc. Opposite links of equal weight become
 * one two-way edge, which halves the cuts that they cross. `numbers` has each node's number in the graph, if they differ.
 */
export function addLinks<Link extends { weight: number }>(
  graph: MixedGraph,
  links: readonly ReadonlyMap<number, Link | undefined>[],
  numbers: readonly number[] = [...links.keys()],
): Link[] {
  const linkOfArc: Link[] = [];
  links.forEach((leaving, from) => {
    for (const [to, link] of leaving) {
      if (link === undefined) continue;
      const back = links[to].get(from);
      const isTwoWay = back?.weight === link.weight;
      if (isTwoWay && to < from) continue;
      graph.addEdge(numbers[from], numbers[to], link.weight, isTwoWay ? "two-way" : "one-way");
      linkOfArc.push(link, isTwoWay ? back : link);
    }
  });
  return linkOfArc;
}

/** What every stage is asked for: the longest simple path between two different nodes. */
export interface Query {
  graph: MixedGraph;
  from: number;
  to: number;
}
