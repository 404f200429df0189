import fc from "fast-check";
import { expect, test } from "vitest";
import { Graph, topologicalOrder } from "./index.ts";

test("the least ready node always comes next, and equal ones keep the graph's order", () => {
  const all = [...Array(20).keys()];
  const pairs = fc.array(fc.tuple(fc.nat(19), fc.nat(19)), { maxLength: 30, size: "max" });
  const compare = (a, b) => (a % 7) - (b % 7);
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: 20 }), pairs, (nodes, drawn) => {
      const edges = drawn.filter(([from, to]) => from < to);
      const order = [];
      const isReady = (node) =>
        !order.includes(node) && edges.every(([from, to]) => to !== node || order.includes(from));
      while (order.length < nodes.length) order.push(nodes.filter(isReady).sort(compare)[0]);
      expect(topologicalOrder(Graph.from(edges, { directed: true, nodes }), { compare })).toEqual({ order });
    }),
    { seed: 7 },
  );
});

test("a comparison that gives no number is refused", () => {
  const graph = new Graph({ directed: true, nodes: ["b", "a"] });
  for (const compare of [(a, b) => a - b, (a, b) => a < b]) {
    expect(() => topologicalOrder(graph, { compare })).toThrow("must return a number");
  }
});
