/** What a node is known by: a cell, a city, a wire. */
export type Name = number | string;

export interface Edge<Node extends Name = Name> {
  /** Edges are numbered from 0 in the order they were added. */
  readonly id: number;
  readonly from: Node;
  readonly to: Node;
  readonly weight: number;
}

/**
 * A graph in flat arrays, where nodes go by their index in `graph.nodes`. An arc is one direction of an edge, and those
 * that leave node `n` are numbered from `firstArc[n]` up to, but not including, `firstArc[n + 1]`.
 */
export interface Adjacency {
  readonly firstArc: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Float64Array;
  readonly edgeIds: Int32Array;
}

interface Shape<Node> {
  directed?: boolean;
  /** Nodes to add before any edge, which fixes their order and keeps those that no edge touches. */
  nodes?: Iterable<Node>;
}

/** A stored graph, undirected unless asked. Loops and parallel edges are kept. */
export class Graph<Node extends Name = Name> {
  readonly directed: boolean;
  readonly #nodes: Node[] = [];
  readonly #indexes = new Map<Node, number>();
  readonly #tails: number[] = [];
  readonly #heads: number[] = [];
  readonly #weights: number[] = [];
  #adjacency: Adjacency | undefined;

  constructor({ directed = false, nodes = [] }: Shape<Node> = {}) {
    this.directed = directed;
    for (const node of nodes) this.addNode(node);
  }

  static from<Node extends Name>(
    edges: Iterable<readonly [from: Node, to: Node, weight?: number]>,
    shape?: Shape<Node>,
  ): Graph<Node> {
    const graph = new Graph(shape);
    for (const [from, to, weight] of edges) graph.addEdge(from, to, weight);
    return graph;
  }

  /** In the order they were first named. */
  get nodes(): readonly Node[] {
    return this.#nodes;
  }

  get edgeCount(): number {
    return this.#weights.length;
  }

  /** Adds the node unless it is there already, and returns its index. */
  addNode(node: Node): number {
    const known = this.#indexes.get(node);
    if (known !== undefined) return known;
    if (typeof node !== "string" && typeof node !== "number") {
      throw new TypeError(`a node is a number or a string, not ${JSON.stringify(node)}`);
    }
    this.#adjacency = undefined;
    this.#indexes.set(node, this.#nodes.length);
    return this.#nodes.push(node) - 1;
  }

  /** Adds an edge, and its ends if they are new. Returns the edge's id. */
  addEdge(from: Node, to: Node, weight = 1): number {
    if (typeof weight !== "number" || Number.isNaN(weight)) {
      throw new RangeError(
        `the weight of the edge from ${from} to ${to} is not a number: ${JSON.stringify(`${weight}`)}`,
      );
    }
    const tail = this.addNode(from);
    this.#heads.push(this.addNode(to));
    this.#tails.push(tail);
    this.#adjacency = undefined;
    return this.#weights.push(weight) - 1;
  }

  has(node: Node): boolean {
    return this.#indexes.has(node);
  }

  /** The node's place in `nodes`. An unknown node throws, so that a typo never looks like "no path". */
  indexOf(node: Node): number {
    const index = this.#indexes.get(node);
    if (index === undefined) throw new RangeError(`the graph has no node ${JSON.stringify(node)}`);
    return index;
  }

  edge(id: number): Edge<Node> {
    const weight = this.#weights[id];
    if (weight === undefined) throw new RangeError(`the graph has no edge ${id}`);
    return { id, from: this.#nodes[this.#tails[id]], to: this.#nodes[this.#heads[id]], weight };
  }

  edges(): Edge<Node>[] {
    return this.#weights.map((_, id) => this.edge(id));
  }

  /** The edges that can be followed from a node, each turned so that `from` is that node. */
  edgesFrom(from: Node): Edge<Node>[] {
    const { firstArc, targets, weights, edgeIds } = this.adjacency();
    const index = this.indexOf(from);
    const edges: Edge<Node>[] = [];
    for (let arc = firstArc[index]; arc < firstArc[index + 1]; arc++) {
      edges.push({ id: edgeIds[arc], from, to: this.#nodes[targets[arc]], weight: weights[arc] });
    }
    return edges;
  }

  neighbors(node: Node): Node[] {
    return this.edgesFrom(node).map((edge) => edge.to);
  }

  /** The graph as a search's `moves`: `cheapestFirst({ start, moves: graph.moves })`. */
  readonly moves = (node: Node, go: (next: Node, cost: number) => void): void => {
    for (const { to, weight } of this.edgesFrom(node)) go(to, weight);
  };

  /** Built on first use and kept until the graph changes, so add the edges first and ask afterwards. */
  adjacency(): Adjacency {
    this.#adjacency ??= this.#buildAdjacency();
    return this.#adjacency;
  }

  #buildAdjacency(): Adjacency {
    const count = this.#nodes.length;
    const firstArc = new Int32Array(count + 1);
    this.#forEachArc((tail) => firstArc[tail + 1]++);
    for (let node = 0; node < count; node++) firstArc[node + 1] += firstArc[node];

    const targets = new Int32Array(firstArc[count]);
    const weights = new Float64Array(firstArc[count]);
    const edgeIds = new Int32Array(firstArc[count]);
    const nextArc = firstArc.slice();
    this.#forEachArc((tail, head, id) => {
      const arc = nextArc[tail]++;
      targets[arc] = head;
      weights[arc] = this.#weights[id];
      edgeIds[arc] = id;
    });
    return { firstArc, targets, weights, edgeIds };
  }

  #forEachArc(visit: (tail: number, head: number, id: number) => void): void {
    for (let id = 0; id < this.edgeCount; id++) {
      const tail = this.#tails[id];
      const head = this.#heads[id];
      visit(tail, head, id);
      if (!this.directed && tail !== head) visit(head, tail, id);
    }
  }
}
