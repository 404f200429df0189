import { EDGE_LIST, type Edge, type Graph, type Name } from "../graph.ts";

export interface Cut<Node extends Name> {
  /** The total weight of `cut`. */
  value: number;
  /** The lightest set of edges whose removal parts the sink from the source. */
  cut: Edge<Node>[];
  /** The nodes on the source's side of the cut. */
  sourceSide: Node[];
}

/**
 * The cut around some nodes, which are given by index. `source` says whether they or the others are the source's side.
 */
export function cutAround<Node extends Name>(
  graph: Graph<Node>,
  nodes: Int32Array,
  source: "inside" | "outside",
): Cut<Node> {
  const isSourceSide = new Uint8Array(graph.nodes.length).fill(source === "inside" ? 0 : 1);
  for (const node of nodes) isSourceSide[node] ^= 1;
  const { tails, heads } = graph[EDGE_LIST];
  const cut: Edge<Node>[] = [];
  for (let id = 0; id < tails.length; id++) {
    const crosses = isSourceSide[tails[id]] !== isSourceSide[heads[id]];
    if (crosses && (isSourceSide[tails[id]] === 1 || !graph.directed)) cut.push(graph.edge(id));
  }
  return {
    value: cut.reduce((sum, edge) => sum + edge.weight, 0),
    cut,
    sourceSide: graph.nodes.filter((_, index) => isSourceSide[index] === 1),
  };
}
