import type { Graph, Name } from "./graph.ts";
import { ReadyHeap } from "./ready-heap.ts";

/** In a cycle each node has an edge to the next, and the last has one to the first. */
export type Ordering<Node> = { order: Node[]; cycle?: undefined } | { order?: undefined; cycle: Node[] };

interface Ties<Node> {
  /** As for `sort`. Among the nodes that are ready the least comes first, and equal ones keep the graph's order. */
  compare?: (a: Node, b: Node) => number;
}

/** An order of the nodes in which every edge points forwards, by Kahn's algorithm, or a cycle that rules one out. */
export function topologicalOrder<Node extends Name>(graph: Graph<Node>, { compare }: Ties<Node> = {}): Ordering<Node> {
  if (!graph.directed) throw new TypeError("a topological order needs a directed graph");
  const { firstArc, targets } = graph.adjacency();
  const inDegrees = new Int32Array(graph.nodes.length);
  for (const target of targets) inDegrees[target]++;

  const ready = compare === undefined ? firstInFirstOut() : leastFirst(graph.nodes, compare);
  for (const [node, inDegree] of inDegrees.entries()) if (inDegree === 0) ready.push(node);
  const order: Node[] = [];
  for (let node = ready.pop(); node !== undefined; node = ready.pop()) {
    order.push(graph.nodes[node]);
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (--inDegrees[targets[arc]] === 0) ready.push(targets[arc]);
    }
  }
  if (order.length === graph.nodes.length) return { order };
  return { cycle: cycleAmong(graph, (node) => inDegrees[graph.indexOf(node)] > 0) };
}

function firstInFirstOut(): Pick<ReadyHeap, "push" | "pop"> {
  const nodes: number[] = [];
  let taken = 0;
  return { push: (node) => void nodes.push(node), pop: () => (taken < nodes.length ? nodes[taken++] : undefined) };
}

function leastFirst<Node extends Name>(nodes: readonly Node[], compare: (a: Node, b: Node) => number): ReadyHeap {
  return new ReadyHeap((a, b) => {
    const sign = compare(nodes[a], nodes[b]);
    if (typeof sign !== "number" || Number.isNaN(sign)) {
      throw new TypeError(`compare must return a number, but gave ${sign} for ${nodes[a]} and ${nodes[b]}`);
    }
    return sign === 0 ? a < b : sign < 0;
  });
}

/** Every node that is left has a predecessor that is left, so walking backwards from any of them must come round. */
function cycleAmong<Node extends Name>(graph: Graph<Node>, isLeft: (node: Node) => boolean): Node[] {
  const places = new Map<Node, number>();
  let node = graph.nodes.find(isLeft);
  for (; node !== undefined && !places.has(node); node = graph.predecessors(node).findLast(isLeft))
    places.set(node, places.size);
  return [...places.keys()].slice(places.get(node as Node)).reverse();
}
