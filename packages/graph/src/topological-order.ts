import type { Graph, Name } from "./graph.ts";

/** In a cycle each node has an edge to the next, and the last has one to the first. */
export type Ordering<Node> = { order: Node[]; cycle?: undefined } | { order?: undefined; cycle: Node[] };

/** The nodes of a directed graph in an order where every edge points forwards, or else a cycle that rules one out. */
export function topologicalOrder<Node extends Name>(graph: Graph<Node>): Ordering<Node> {
  if (!graph.directed) throw new TypeError("a topological order needs a directed graph");
  const { firstArc, targets } = graph.adjacency();
  const unmet = new Int32Array(graph.nodes.length);
  for (const target of targets) unmet[target]++;

  const ready = [...unmet.keys()].filter((node) => unmet[node] === 0);
  for (const node of ready) {
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (--unmet[targets[arc]] === 0) ready.push(targets[arc]);
    }
  }
  if (ready.length === graph.nodes.length) return { order: ready.map((node) => graph.nodes[node]) };
  return { cycle: cycleAmong(graph, (node) => unmet[graph.indexOf(node)] > 0) };
}

/** Every stuck node waits for another stuck node, so walking backwards from any of them must come round. */
function cycleAmong<Node extends Name>(graph: Graph<Node>, isStuck: (node: Node) => boolean): Node[] {
  const awaited = new Map<Node, Node>();
  for (const { from, to } of graph.edges()) if (isStuck(from)) awaited.set(to, from);

  const places = new Map<Node, number>();
  let node = graph.nodes.find(isStuck);
  for (; node !== undefined && !places.has(node); node = awaited.get(node)) places.set(node, places.size);
  return [...places.keys()].slice(places.get(node as Node)).reverse();
}
