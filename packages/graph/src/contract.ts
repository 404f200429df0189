import { type Edge, Graph, type Name } from "./graph.ts";
import { exactTotal } from "./rounding.ts";

export interface Contraction<Node extends Name> {
  /** The junctions, joined by an edge for each corridor, which weighs as much as the edges that it replaces. */
  graph: Graph<Node>;
  /** The nodes of the original graph along one of those edges, from its `from` to its `to`, both included. */
  nodesAlong(edge: Edge<Node>): Node[];
}

/**
 * Replaces each corridor by one edge. A corridor runs through nodes that have just two neighbours and are not in
 * `keep`; all other nodes are junctions. Paths between junctions keep their weights, and simple paths stay simple.
 *
 * In a directed graph a corridor gives an edge for each way that it can be followed from end to end.
 */
export function contract<Node extends Name>(graph: Graph<Node>, keep: Iterable<Node> = []): Contraction<Node> {
  const isJunction = markJunctions(graph);
  for (const node of keep) isJunction[graph.indexOf(node)] = true;

  const junctions = graph.nodes.filter((_, index) => isJunction[index]);
  const contracted = new Graph({ directed: graph.directed, nodes: junctions });
  const corridors: Node[][] = [];
  const lastEdges = new Set<number>();
  for (const first of junctions.flatMap((junction) => graph.edgesFrom(junction))) {
    // An undirected corridor is met again from its other end.
    if (lastEdges.has(first.id)) continue;
    const edges = follow(graph, first, isJunction);
    if (edges === undefined) continue;
    const last = edges[edges.length - 1];
    const weight = edges.reduce((sum, edge) => exactTotal(sum + edge.weight), 0);
    lastEdges.add(last.id);
    contracted.addEdge(first.from, last.to, weight);
    corridors.push([first.from, ...edges.map((edge) => edge.to)]);
  }

  return {
    graph: contracted,
    nodesAlong: ({ id, from }) => (corridors[id][0] === from ? [...corridors[id]] : corridors[id].toReversed()),
  };
}

/** A loop or a parallel edge offers a choice too, so the nodes that it touches count as junctions. */
function markJunctions<Node extends Name>(graph: Graph<Node>): boolean[] {
  const { firstArc, targets } = graph.adjacency();
  const count = graph.nodes.length;
  const neighborCounts = new Int32Array(count);
  const hasChoice = new Uint8Array(count);
  const targetsOf = (node: number): Int32Array => targets.subarray(firstArc[node], firstArc[node + 1]);
  const lastSource = new Int32Array(count).fill(-1);
  for (let node = 0; node < count; node++) {
    for (const next of targetsOf(node)) {
      if (next === node || lastSource[next] === node) hasChoice[node] = hasChoice[next] = 1;
      lastSource[next] = node;
      neighborCounts[node]++;
      // A node with over two arcs of its own is a junction in any case, and may have too many to look through.
      const onward = targetsOf(next);
      if (onward.length <= 2 && !onward.includes(node)) neighborCounts[next]++;
    }
  }
  return graph.nodes.map((_, node) => hasChoice[node] === 1 || neighborCounts[node] !== 2);
}

/** The edges from `first` to the next junction, or `undefined` if one of them points the other way. */
function follow<Node extends Name>(
  graph: Graph<Node>,
  first: Edge<Node>,
  isJunction: readonly boolean[],
): Edge<Node>[] | undefined {
  const edges = [first];
  for (let last = first; !isJunction[graph.indexOf(last.to)]; ) {
    const next = graph.edgesFrom(last.to).find((edge) => edge.to !== last.from);
    if (next === undefined) return undefined;
    edges.push(next);
    last = next;
  }
  return edges;
}
