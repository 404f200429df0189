// Dinic's algorithm. Each phase ranks the nodes by their distance from the source over arcs with room left, then fills
// every path that climbs one rank a step. The sink's rank grows with each phase, so there are fewer phases than nodes.

import type { Edge, Graph, Name } from "./graph.ts";

export interface Cut<Node extends Name> {
  /** The total weight of `cut`. */
  value: number;
  /** The lightest set of edges whose removal parts the sink from the source. */
  cut: Edge<Node>[];
  /** The nodes on the source's side of the cut. */
  sourceSide: Node[];
}

/** The greatest flow is exactly as large as the lightest cut, so `value` is the size of both. */
export interface Flow<Node extends Name> extends Cut<Node> {
  /** What each edge carries, by id. It is negative where an undirected edge carries it from `to` to `from`. */
  flows: Float64Array;
}

/** The greatest flow from `source` to `sink`, and a minimum cut. Weights are capacities, and may be `Infinity`. */
export function maximumFlow<Node extends Name>(graph: Graph<Node>, source: Node, sink: Node): Flow<Node> {
  if (source === sink) throw new RangeError(`${source} cannot be both the source and the sink`);
  const network = new Network(graph, graph.indexOf(source), graph.indexOf(sink));
  let value = 0;
  while (network.rank()) value += network.fillRankedPaths();
  return {
    value,
    flows: network.flows,
    cut: network.cutEdgeIds().map((id) => graph.edge(id)),
    sourceSide: graph.nodes.filter((_, index) => network.isRanked(index)),
  };
}

const NONE = -1;

/** Edge `id` becomes arc `2 * id` and its reverse `2 * id + 1`, so `arc ^ 1` always undoes `arc`. */
class Network<Node extends Name> {
  readonly flows: Float64Array;
  readonly #directed: boolean;
  readonly #source: number;
  readonly #sink: number;
  readonly #targets: Int32Array;
  readonly #room: Float64Array;
  /** The arcs out of each node, as linked lists. */
  readonly #firstArc: Int32Array;
  readonly #nextArc: Int32Array;
  readonly #ranks: Int32Array;

  constructor(graph: Graph<Node>, source: number, sink: number) {
    this.flows = new Float64Array(graph.edgeCount);
    this.#directed = graph.directed;
    this.#source = source;
    this.#sink = sink;
    this.#targets = new Int32Array(2 * graph.edgeCount);
    this.#room = new Float64Array(2 * graph.edgeCount);
    this.#firstArc = new Int32Array(graph.nodes.length).fill(NONE);
    this.#nextArc = new Int32Array(2 * graph.edgeCount);
    this.#ranks = new Int32Array(graph.nodes.length);
    // Backwards, so that each list ends up in the order that its edges were added.
    for (let id = graph.edgeCount - 1; id >= 0; id--) {
      const { from, to, weight } = graph.edge(id);
      if (weight < 0) throw new RangeError(`the edge from ${from} to ${to} has the negative capacity ${weight}`);
      const tail = graph.indexOf(from);
      const head = graph.indexOf(to);
      this.#addArc(2 * id, tail, head, weight);
      this.#addArc(2 * id + 1, head, tail, graph.directed ? 0 : weight);
    }
  }

  /** Ranks the nodes breadth-first, and tells whether the sink can still be reached. */
  rank(): boolean {
    const ranks = this.#ranks.fill(NONE);
    ranks[this.#source] = 0;
    const queue = [this.#source];
    for (const node of queue) {
      if (node === this.#sink) return true;
      for (let arc = this.#firstArc[node]; arc !== NONE; arc = this.#nextArc[arc]) {
        const next = this.#targets[arc];
        if (this.#room[arc] === 0 || ranks[next] !== NONE) continue;
        ranks[next] = ranks[node] + 1;
        queue.push(next);
      }
    }
    return false;
  }

  isRanked(node: number): boolean {
    return this.#ranks[node] !== NONE;
  }

  /** Walks depth-first, never retrying an arc that was full or led nowhere. Returns the flow added. */
  fillRankedPaths(): number {
    const untried = this.#firstArc.slice();
    const path: number[] = [];
    let added = 0;
    for (;;) {
      const node = path.length === 0 ? this.#source : this.#targets[path[path.length - 1]];
      if (node === this.#sink) {
        added += this.#fill(path);
        path.length = path.findIndex((arc) => this.#room[arc] === 0);
        continue;
      }
      while (untried[node] !== NONE && !this.#climbs(node, untried[node])) untried[node] = this.#nextArc[untried[node]];
      if (untried[node] !== NONE) path.push(untried[node]);
      else if (path.pop() === undefined) return added;
      else this.#ranks[node] = NONE;
    }
  }

  /** Once the sink is out of reach, the ranked nodes are the source's side. */
  cutEdgeIds(): number[] {
    const ids: number[] = [];
    for (let id = 0; id < this.flows.length; id++) {
      const tailIsNear = this.isRanked(this.#targets[2 * id + 1]);
      const headIsNear = this.isRanked(this.#targets[2 * id]);
      if (tailIsNear !== headIsNear && (tailIsNear || !this.#directed)) ids.push(id);
    }
    return ids;
  }

  #addArc(arc: number, tail: number, head: number, room: number): void {
    this.#targets[arc] = head;
    this.#room[arc] = room;
    this.#nextArc[arc] = this.#firstArc[tail];
    this.#firstArc[tail] = arc;
  }

  #climbs(node: number, arc: number): boolean {
    return this.#room[arc] > 0 && this.#ranks[this.#targets[arc]] === this.#ranks[node] + 1;
  }

  #fill(path: readonly number[]): number {
    const amount = path.reduce((least, arc) => Math.min(least, this.#room[arc]), Infinity);
    if (amount === Infinity) throw new RangeError("the flow is unbounded: a path has infinite capacity throughout");
    for (const arc of path) {
      this.#room[arc] -= amount;
      this.#room[arc ^ 1] += amount;
      this.flows[arc >> 1] += arc & 1 ? -amount : amount;
    }
    return amount;
  }
}
