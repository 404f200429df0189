import { expect, test } from "vitest";
import { arcsOf, forAll, longChain, reachable, smallGraphs, spelt } from "./graphs.fixture.ts";
import { connectedComponents, strongComponents } from "./index.ts";

function mutuallyReachable(nodes, arcs) {
  const groups = nodes.map((node) => [...reachable(arcs, node)].filter((other) => reachable(arcs, other).has(node)));
  return [...new Set(spelt(groups))];
}

test("connected components ignore direction", () => {
  forAll(smallGraphs({ maxEdges: 7 }), (graph) => {
    const bothWays = graph.edges().flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ]);
    expect(spelt(connectedComponents(graph))).toEqual(mutuallyReachable(graph.nodes, bothWays));
  });
});

test("strong components reach each other, and edges lead forwards between them", () => {
  forAll(smallGraphs({ maxNodes: 10, maxEdges: 20 }), (graph) => {
    const components = strongComponents(graph);
    expect(spelt(components)).toEqual(mutuallyReachable(graph.nodes, arcsOf(graph)));
    const place = (node) => components.findIndex((component) => component.includes(node));
    for (const { from, to } of graph.edges()) expect(place(from)).toBeLessThanOrEqual(place(to));
  });
});

test("a long chain overflows nothing", () => {
  const chain = longChain(true);
  expect(connectedComponents(chain)).toHaveLength(1);
  expect(strongComponents(chain)).toHaveLength(100_000);
  chain.addEdge(99_999, 0);
  expect(strongComponents(chain)).toHaveLength(1);
});
