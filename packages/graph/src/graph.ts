import { type Adjacency, buildAdjacency, type EdgeList } from "./adjacency.ts";

/** What a node is known by: a cell, a city, a wire. */
export type Name = number | string;

export interface Edge<Node extends Name = Name> {
  /** Edges are numbered from 0 in the order they were added. */
  readonly id: number;
  readonly from: Node;
  readonly to: Node;
  readonly weight: number;
}

interface Shape<Node> {
  directed?: boolean;
  /** Nodes to add before any edge, which fixes their order and keeps those that no edge touches. */
  nodes?: Iterable<Node>;
}

const MOST_ASKED = 4096;

/** The key by which this package's algorithms read a graph's edges without making an object for each. */
export const EDGE_LIST: unique symbol = Symbol("edge list");

/** A stored graph, undirected unless asked. Loops and parallel edges are kept. */
export class Graph<Node extends Name = Name> {
  readonly directed: boolean;
  readonly #nodes: Node[] = [];
  readonly #indexes = new Map<Node, number>();
  /** The strings that `indexOf` was asked for. V8 finds one it has seen twice as fast in an object as in a `Map`. */
  readonly #askedIndexes: Record<string, number | undefined> = Object.create(null);
  readonly #tails: number[] = [];
  readonly #heads: number[] = [];
  readonly #weights: number[] = [];
  #adjacency: Adjacency | undefined;
  #reversedAdjacency: Adjacency | undefined;
  /** For `hasEdge`: where the first `#indexedEdges` edges lead from each node. */
  readonly #successors = new Map<number, Set<number>>();
  #indexedEdges = 0;

  constructor({ directed = false, nodes = [] }: Shape<Node> = {}) {
    this.directed = directed;
    for (const node of nodes) this.addNode(node);
  }

  /** From rows of two nodes and perhaps a weight, such as `line.split("-")`. */
  static from<Node extends Name>(
    edges: Iterable<readonly [from: Node, to: Node, weight?: number]>,
    shape?: Shape<Node>,
  ): Graph<Node>;
  static from<Node extends Name>(edges: Iterable<readonly Node[]>, shape?: Shape<Node>): Graph<Node>;
  static from(edges: Iterable<readonly (Name | undefined)[]>, shape?: Shape<Name>): Graph {
    const graph = new Graph(shape);
    for (const edge of edges) {
      const [from, to, weight] = edge;
      if (from === undefined || to === undefined) {
        throw new TypeError(`an edge needs two nodes, not ${JSON.stringify(edge)}`);
      }
      if (edge.length > 3) throw new TypeError(`an edge is two nodes and perhaps a weight, not [${edge.join(", ")}]`);
      // `addEdge` refuses a weight that is no number.
      graph.addEdge(from, to, weight as number | undefined);
    }
    return graph;
  }

  /**
   * From each node's neighbours, as pairs, a `Map` or an object. A neighbour that is listed again, or from the other
   * end in an undirected graph, gives no second edge. An object's keys are numbers where the neighbours are.
   */
  static fromAdjacency<Node extends Name>(
    lists: Iterable<readonly [node: Node, neighbors: Iterable<Node>]>,
    shape?: Shape<Node>,
  ): Graph<Node>;
  static fromAdjacency(lists: Readonly<Record<string, Iterable<string>>>, shape?: Shape<string>): Graph<string>;
  static fromAdjacency(lists: Readonly<Record<number, Iterable<number>>>, shape?: Shape<number>): Graph<number>;
  static fromAdjacency(
    lists: Iterable<readonly [Name, Iterable<Name>]> | Readonly<Record<string, Iterable<Name>>>,
    shape?: Shape<Name>,
  ): Graph | Graph<string> | Graph<number> {
    const graph = new Graph(shape);
    for (const [node, neighbors] of Symbol.iterator in lists ? lists : pairsOf(lists, graph.nodes)) {
      if (typeof neighbors === "string" || neighbors === undefined) {
        throw new TypeError(`the neighbours of ${node} must be a list, not ${JSON.stringify(neighbors)}`);
      }
      const tail = graph.addNode(node);
      for (const neighbor of neighbors) graph.#pushEdge(tail, graph.addNode(neighbor), 1);
    }
    graph.#dropRepeatedEdges();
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
      const shown = typeof node === "bigint" ? `the bigint ${node}` : JSON.stringify(node);
      throw new TypeError(`a node is a number or a string, not ${shown}`);
    }
    if (Number.isNaN(node)) throw new RangeError("a node cannot be NaN");
    this.#adjacency = this.#reversedAdjacency = undefined;
    this.#indexes.set(node, this.#nodes.length);
    return this.#nodes.push(node) - 1;
  }

  /** Adds an edge, and its ends if they are new. Returns the edge's id. */
  addEdge(from: Node, to: Node, weight = 1): number {
    if (typeof weight === "bigint") throw new TypeError(`a weight is a number, not the bigint ${weight}`);
    if (typeof weight !== "number" || Number.isNaN(weight)) {
      throw new RangeError(
        `the weight of the edge from ${from} to ${to} is not a number: ${JSON.stringify(`${weight}`)}`,
      );
    }
    return this.#pushEdge(this.addNode(from), this.addNode(to), weight);
  }

  has(node: Node): boolean {
    return this.#indexes.has(node);
  }

  /** Whether an edge can be followed from one node to the other. It takes constant time, also between additions. */
  hasEdge(from: Node, to: Node): boolean {
    for (; this.#indexedEdges < this.edgeCount; this.#indexedEdges++) {
      const tail = this.#tails[this.#indexedEdges];
      this.#successors.set(
        tail,
        (this.#successors.get(tail) ?? new Set<number>()).add(this.#heads[this.#indexedEdges]),
      );
    }
    const tail = this.#indexes.get(from);
    const head = this.#indexes.get(to);
    if (tail === undefined || head === undefined) return false;
    if (this.#successors.get(tail)?.has(head)) return true;
    return !this.directed && this.#successors.get(head)?.has(tail) === true;
  }

  /** The node's place in `nodes`. An unknown node throws, so that a typo never looks like "no path". */
  indexOf(node: Node): number {
    const asked = typeof node === "string" ? this.#askedIndexes[node] : undefined;
    if (asked !== undefined) return asked;
    const index = this.#indexes.get(node);
    if (index === undefined) throw new RangeError(`the graph has no node ${JSON.stringify(node)}`);
    if (typeof node === "string" && index < MOST_ASKED) this.#askedIndexes[node] = index;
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

  /** The nodes that have an edge to this one, once for each edge. */
  predecessors(node: Node): Node[] {
    const reversed = { tails: this.#heads, heads: this.#tails, weights: this.#weights };
    this.#reversedAdjacency ??= buildAdjacency(this.#nodes.length, reversed, this.directed);
    const { firstArc, targets } = this.#reversedAdjacency;
    const index = this.indexOf(node);
    return Array.from(targets.subarray(firstArc[index], firstArc[index + 1]), (source) => this.#nodes[source]);
  }

  /** The graph as a search's `moves`: `cheapestFirst({ start, moves: graph.moves })`. */
  readonly moves = (node: Node, go: (next: Node, cost: number) => void): void => {
    const { firstArc, targets, weights } = this.adjacency();
    const index = this.indexOf(node);
    for (let arc = firstArc[index]; arc < firstArc[index + 1]; arc++) go(this.#nodes[targets[arc]], weights[arc]);
  };

  /** Built on first use and kept until the graph changes, so add the edges first and ask afterwards. */
  adjacency(): Adjacency {
    this.#adjacency ??= buildAdjacency(this.#nodes.length, this[EDGE_LIST], this.directed);
    return this.#adjacency;
  }

  get [EDGE_LIST](): EdgeList {
    return { tails: this.#tails, heads: this.#heads, weights: this.#weights };
  }

  #pushEdge(tail: number, head: number, weight: number): number {
    this.#adjacency = this.#reversedAdjacency = undefined;
    this.#tails.push(tail);
    this.#heads.push(head);
    return this.#weights.push(weight) - 1;
  }

  /** Keeps the first of each set of parallel edges, all of which must weigh the same. */
  #dropRepeatedEdges(): void {
    const { firstArc, targets, edgeIds } = this.adjacency();
    const lastSource = new Int32Array(this.#nodes.length).fill(-1);
    const repeats = new Set<number>();
    for (let node = 0; node < lastSource.length; node++) {
      for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
        if (lastSource[targets[arc]] === node) repeats.add(edgeIds[arc]);
        lastSource[targets[arc]] = node;
      }
    }
    if (repeats.size === 0) return;
    const tails = this.#tails.splice(0);
    const heads = this.#heads.splice(0);
    for (const [id, weight] of this.#weights.splice(0).entries()) {
      if (!repeats.has(id)) this.#pushEdge(tails[id], heads[id], weight);
    }
  }
}

/** An object's keys are strings. Where some nodes are numbers, a key that spells one is that, unless the string is a node. */
function pairsOf(lists: Readonly<Record<string, Iterable<Name>>>, nodes: readonly Name[]): [Name, Name[]][] {
  const pairs = Object.entries(lists).map(([key, list]) => [key, typeof list === "object" ? [...list] : list] as const);
  const named = new Set([...nodes, ...pairs.flatMap(([, list]) => list)]);
  const hasNumbers = [...named].some((node) => typeof node === "number");
  const isNumber = (key: string): boolean => hasNumbers && String(Number(key)) === key && !named.has(key);
  return pairs.map(([key, list]) => [isNumber(key) ? Number(key) : key, list]);
}
