import type { Edge, Graph, Name } from "../graph.ts";
import { longestRoute } from "./longest-route.ts";
import type { Options } from "./meter.ts";
import { addLinks, MixedGraph } from "./mixed-graph.ts";

export interface LongestPath<Node extends Name> {
  /** The total weight of the edges. */
  readonly cost: number;
  /** The nodes, both ends included. Like `edges`, it is rebuilt when it is first read. */
  readonly path: Node[];
  /** The edges in order, each turned the way that it is followed. */
  readonly edges: Edge<Node>[];
}

/**
 * The heaviest path between two nodes that visits no node twice, or `undefined` if there is no path at all. It is exact
 * on any graph with finite weights. The problem is NP-hard: time and memory grow exponentially with the number of edges
 * that it takes to cut the graph's cycles in two, but only in proportion to the graph's size.
 */
export function longestPath<Node extends Name>(
  graph: Graph<Node>,
  from: Node,
  to: Node,
  options: Options = {},
): LongestPath<Node> | undefined {
  const mixed = new MixedGraph(graph.nodes.length);
  const heaviest = graph.nodes.map((node) => heaviestEdgesFrom(graph, node));
  const edgeOfArc = addLinks(mixed, heaviest);
  const route = longestRoute(mixed, graph.indexOf(from), graph.indexOf(to), options);
  if (route === undefined) return undefined;

  let edges: Edge<Node>[] | undefined;
  const followed = (): Edge<Node>[] => (edges ??= route.arcs().map((arc) => edgeOfArc[arc]));
  let path: Node[] | undefined;
  return {
    cost: route.length,
    get edges(): Edge<Node>[] {
      return followed();
    },
    get path(): Node[] {
      path ??= [from, ...followed().map((edge) => edge.to)];
      return path;
    },
  };
}

/** By the index of the node that each leads to. Loops are left out. */
function heaviestEdgesFrom<Node extends Name>(graph: Graph<Node>, node: Node): Map<number, Edge<Node>> {
  const heaviest = new Map<number, Edge<Node>>();
  for (const edge of graph.edgesFrom(node)) {
    const to = graph.indexOf(edge.to);
    const rival = heaviest.get(to);
    if (edge.to !== node && (rival === undefined || edge.weight > rival.weight)) heaviest.set(to, edge);
  }
  return heaviest;
}
