import { expect, test } from "vitest";
import { forAll, longChain, smallGraphs, weightsBetween } from "./graphs.fixture.ts";
import { Graph, topologicalOrder } from "./index.ts";

test("the result is an order that every edge keeps, or a real cycle", () => {
  const seen = new Set();
  forAll(smallGraphs({ directed: true, maxNodes: 10, maxEdges: 9 }), (graph) => {
    const { order, cycle } = topologicalOrder(graph);
    seen.add(order ? "order" : Math.min(cycle.length, 3));
    if (order) {
      expect(order.toSorted()).toEqual(graph.nodes);
      for (const { from, to } of graph.edges()) expect(order.indexOf(from)).toBeLessThan(order.indexOf(to));
    } else {
      expect(new Set(cycle).size).toBe(cycle.length);
      for (const [index, to] of cycle.entries()) expect(weightsBetween(graph, cycle.at(index - 1), to)).not.toEqual([]);
    }
  });
  expect(seen).toEqual(new Set(["order", 1, 2, 3]));
});

test("a long chain overflows nothing", () => {
  const chain = longChain(true);
  expect(topologicalOrder(chain).order).toHaveLength(100_000);
  chain.addEdge(99_999, 1);
  expect(topologicalOrder(chain).cycle).toHaveLength(99_999);
});

test("an undirected graph is refused", () => {
  expect(() => topologicalOrder(new Graph())).toThrow("needs a directed graph");
});
