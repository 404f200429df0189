import fc from "fast-check";
import { Graph } from "./graph.ts";

/** Small graphs with loops, parallel edges and lone nodes. Nodes are named, so that no name equals an index. */
export function smallGraphs({ directed = undefined, minWeight = 0, maxNodes = 7, maxEdges = 14 } = {}) {
  return fc.integer({ min: 1, max: maxNodes }).chain((count) => {
    const nodes = [..."abcdefghij".slice(0, count)];
    const edge = fc.tuple(fc.constantFrom(...nodes), fc.constantFrom(...nodes), fc.integer({ min: minWeight, max: 9 }));
    return fc
      .tuple(
        fc.array(edge, { maxLength: maxEdges, size: "max" }),
        directed === undefined ? fc.boolean() : fc.constant(directed),
      )
      .map(([edges, directed]) => Graph.from(edges, { directed, nodes }));
  });
}

export function forAll(arbitrary, check, numRuns = 300) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 4, numRuns },
  );
}

/** Deep enough to overflow any recursion. */
export function longChain(directed) {
  const edges = Array.from({ length: 99_999 }, (_, node) => [node, node + 1]);
  return Graph.from(edges, { directed });
}

/** Every edge in each direction that it can be followed, read from the edge list and not from the adjacency. */
export function arcsOf(graph) {
  return graph.edges().flatMap((edge) => (graph.directed ? [edge] : [edge, { ...edge, from: edge.to, to: edge.from }]));
}

export function weightsBetween(graph, from, to) {
  return arcsOf(graph)
    .filter((arc) => arc.from === from && arc.to === to)
    .map((arc) => arc.weight);
}

export function reachable(arcs, start) {
  const found = new Set([start]);
  for (const node of found) for (const arc of arcs) if (arc.from === node) found.add(arc.to);
  return found;
}

export function subsets(items) {
  return items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** Every path from `path` on that repeats no node. */
export function* simplePaths(graph, path) {
  yield path;
  const onward = arcsOf(graph).filter((arc) => arc.from === path.at(-1) && !path.includes(arc.to));
  for (const next of new Set(onward.map((arc) => arc.to))) yield* simplePaths(graph, [...path, next]);
}

/** `pick` chooses among parallel edges. A missing edge costs `pick()`, which is infinite. */
export function costOf(graph, path, pick = Math.min) {
  return sum(path.slice(1).map((to, index) => pick(...weightsBetween(graph, path[index], to))));
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const totalWeight = (edges) => sum(edges.map((edge) => edge.weight));
export const spelt = (groups) => groups.map((group) => [...group].sort().join("")).sort();

/** The same graph with other weights. */
export function reweighted(graph, weightOf) {
  const edges = graph.edges().map((edge) => [edge.from, edge.to, weightOf(edge)]);
  return Graph.from(edges, { directed: graph.directed, nodes: graph.nodes });
}

/** Factors that turn ties between whole weights into sums that rounding tells apart. */
export const FRACTIONS = [0.1, 1 / 3, Math.SQRT2, 1e-20 / 7, 1e6 / 7];
