import { type Arc, edgeOf, MixedGraph, reverseOf } from "../mixed-graph.ts";

/** Some edges of a graph, copied into one of their own. They keep their order, and their nodes get new numbers. */
export class Subgraph {
  readonly graph = new MixedGraph();
  readonly #nodes = new Map<number, number>();
  readonly #edges: readonly number[];

  constructor(whole: MixedGraph, edges: readonly number[]) {
    this.#edges = edges;
    for (const edge of edges) {
      const arc = 2 * edge;
      const ways = whole.allows(reverseOf(arc)) ? "two-way" : "one-way";
      this.graph.addEdge(this.node(whole.source(arc)), this.node(whole.target(arc)), whole.weight(arc), ways);
    }
  }

  /** The number here of a node of the whole graph. */
  node(original: number): number {
    const node = this.#nodes.get(original) ?? this.graph.addNode();
    this.#nodes.set(original, node);
    return node;
  }

  originalArc(arc: Arc): Arc {
    return 2 * this.#edges[edgeOf(arc)] + (arc & 1);
  }
}
