import type { Graph, Name } from "./graph.ts";
import { tarjan } from "./tarjan.ts";
import { UnionFind } from "./union-find.ts";

/** The groups of nodes that edges join, whichever way those point. */
export function connectedComponents<Node extends Name>(graph: Graph<Node>): Node[][] {
  const groups = new UnionFind(graph.nodes);
  for (const { from, to } of graph.edges()) groups.union(from, to);
  return groups.groups();
}

/**
 * The groups of nodes that can all reach each other, ordered so that edges lead only to the same group or a later one.
 */
export function strongComponents<Node extends Name>(graph: Graph<Node>): Node[][] {
  return tarjan(graph.adjacency(), graph.nodes.keys()).map((members) => members.map((index) => graph.nodes[index]));
}
