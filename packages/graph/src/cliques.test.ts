import { expect, test } from "vitest";
import { forAll, longChain, smallGraphs, spelt, subsets, weightsBetween } from "./graphs.fixture.ts";
import { Graph, maximalCliques } from "./index.ts";

test("every maximal clique is found once", () => {
  forAll(smallGraphs({ directed: false, maxEdges: 28 }), (graph) => {
    const joins = (node, set) => set.every((other) => other === node || weightsBetween(graph, node, other).length > 0);
    const cliques = subsets(graph.nodes).filter((set) =>
      graph.nodes.every((node) => joins(node, set) === set.includes(node)),
    );
    expect(spelt([...maximalCliques(graph)])).toEqual(spelt(cliques));
  });
});

test("large sparse graphs are listed whole", () => {
  expect([...maximalCliques(longChain(false))]).toHaveLength(99_999);
  const star = Graph.from(Array.from({ length: 50_000 }, (_, leaf) => ["hub", leaf]));
  expect([...maximalCliques(star)]).toHaveLength(50_000);
});

test("the first of 3^20 cliques comes without the rest", () => {
  const graph = new Graph();
  for (let a = 0; a < 60; a++) for (let b = 0; b < a; b++) if (a % 20 !== b % 20) graph.addEdge(a, b);
  expect(maximalCliques(graph).next().value).toHaveLength(20);
});
