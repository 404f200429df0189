import fc from "fast-check";
import { expect } from "vitest";
import { MixedGraph } from "./mixed-graph.ts";

/** Edges are `[from, to, weight, ways]`. */
export function mixedGraph(nodeCount, edges) {
  const graph = new MixedGraph(nodeCount);
  for (const [from, to, weight, ways = "two-way"] of edges) if (from !== to) graph.addEdge(from, to, weight, ways);
  return graph;
}

/** Node `y * width + x`, joined to the right and downwards. */
export function latticeEdges(width, height, weightOf = () => 1) {
  const nodes = Array.from({ length: width * height }, (_, node) => node);
  return [
    ...nodes.filter((node) => node % width < width - 1).map((node) => [node, node + 1, weightOf()]),
    ...nodes.slice(0, -width).map((node) => [node, node + width, weightOf()]),
  ];
}

/** Any graph at all, planar or not. One edge in `oneWayIn` is one-way. */
export function queries({ nodes, edges, weight, oneWayIn = Infinity }) {
  const node = fc.nat(nodes - 1);
  const ways = fc.nat(59).map((roll) => ((roll + 1) % oneWayIn === 0 ? "one-way" : "two-way"));
  const list = fc.array(fc.tuple(node, node, weight, ways), { minLength: edges >> 1, maxLength: edges, size: "max" });
  return fc.noBias(fc.record({ nodes: fc.constant(nodes), edges: list, from: node, to: node }));
}

/** The oracle: the longest way to each node through each set of nodes, straight from the list of edges. */
export function longestBySubsets({ nodes, edges, from, to }) {
  const arcs = edges.flatMap(([a, b, weight, ways]) => [
    [a, b, weight],
    ...(ways === "one-way" ? [] : [[b, a, weight]]),
  ]);
  const lengths = new Float64Array(nodes << nodes).fill(-Infinity);
  lengths[(nodes << from) + from] = 0;
  let longest = -Infinity;
  for (let set = 0; set < 1 << nodes; set++) {
    if (((set >> from) & 1) === 0) continue;
    longest = Math.max(longest, lengths[set * nodes + to]);
    for (const arc of arcs) {
      const next = (set | (1 << arc[1])) * nodes + arc[1];
      if ((set >> arc[1]) & 1) continue;
      lengths[next] = Math.max(lengths[next], lengths[set * nodes + arc[0]] + arc[2]);
    }
  }
  return longest === -Infinity ? undefined : longest;
}

export function expectSimpleRoute(graph, from, to, route) {
  const arcs = route.arcs();
  const nodes = [from, ...arcs.map((arc) => graph.target(arc))];
  expect(arcs.findIndex((arc, at) => graph.source(arc) !== nodes[at])).toBe(-1);
  expect(arcs.every((arc) => graph.allows(arc))).toBe(true);
  expect([nodes.at(-1), new Set(nodes).size]).toEqual([to, nodes.length]);
  expect(arcs.reduce((sum, arc) => sum + graph.weight(arc), 0)).toBeCloseTo(route.length, 6);
}
