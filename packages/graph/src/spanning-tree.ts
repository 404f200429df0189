import type { Edge, Graph, Name } from "./graph.ts";
import { UnionFind } from "./union-find.ts";

/**
 * The lightest edges that keep each connected component joined, lightest first, by Kruskal's algorithm.
 * Directions are ignored.
 */
export function minimumSpanningTree<Node extends Name>(graph: Graph<Node>): Edge<Node>[] {
  const joined = new UnionFind<Node>();
  return graph
    .edges()
    .sort((first, second) => first.weight - second.weight)
    .filter(({ from, to }) => joined.union(from, to));
}
