import { expect, test } from "vitest";
import { forAll, longChain, smallGraphs, spelt, subsets, weightsBetween } from "./graphs.fixture.ts";
import { Graph, largestClique, maximalCliques } from "./index.ts";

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

test("the first of 3^20 cliques, and the largest, come without the rest", () => {
  const graph = new Graph();
  for (let a = 0; a < 60; a++) for (let b = 0; b < a; b++) if (a % 20 !== b % 20) graph.addEdge(a, b);
  expect(maximalCliques(graph).next().value).toHaveLength(20);
  expect(largestClique(graph)).toHaveLength(20);
});

test("the largest clique is a maximal one that none is larger than", () => {
  forAll(smallGraphs({ directed: false, maxNodes: 10, maxEdges: 50 }), (graph) => {
    const cliques = [...maximalCliques(graph)];
    const size = Math.max(...cliques.map((clique) => clique.length));
    expect(cliques.filter((clique) => clique.length === size)).toContainEqual(largestClique(graph));
  });
  expect(largestClique(new Graph())).toEqual([]);
});
