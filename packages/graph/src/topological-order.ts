import type { Graph, Name } from "./graph.ts";

/** In a cycle each node has an edge to the next, and the last has one to the first. */
export type Ordering<Node> = { order: Node[]; cycle?: undefined } | { order?: undefined; cycle: Node[] };

/** An order of the nodes in which every edge points forwards, by Kahn's algorithm, or a cycle that rules one out. */
export function topologicalOrder<Node extends Name>(graph: Graph<Node>): Ordering<Node> {
  if (!graph.directed) throw new TypeError("a topological order needs a directed graph");
  const { firstArc, targets } = graph.adjacency();
  const inDegrees = new Int32Array(graph.nodes.length);
  for (const target of targets) inDegrees[target]++;

  const ready = [...inDegrees.keys()].filter((node) => inDegrees[node] === 0);
  for (const node of ready) {
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (--inDegrees[targets[arc]] === 0) ready.push(targets[arc]);
    }
  }
  if (ready.length === graph.nodes.length) return { order: ready.map((node) => graph.nodes[node]) };
  return { cycle: cycleAmong(graph, (node) => inDegrees[graph.indexOf(node)] > 0) };
}

/** Every node that is left has a predecessor that is left, so walking backwards from any of them must come round. */
function cycleAmong<Node extends Name>(graph: Graph<Node>, isLeft: (node: Node) => boolean): Node[] {
  const places = new Map<Node, number>();
  let node = graph.nodes.find(isLeft);
  for (; node !== undefined && !places.has(node); node = graph.predecessors(node).findLast(isLeft))
    places.set(node, places.size);
  return [...places.keys()].slice(places.get(node as Node)).reverse();
}
