import { expect, test } from "vitest";
import { arcsOf, forAll, smallGraphs } from "./graphs.fixture.ts";
import { Graph } from "./index.ts";

test("the edges from a node are those of the edge list that can be followed from it", () => {
  forAll(smallGraphs(), (graph) => {
    for (const node of graph.nodes) {
      const expected = new Map(
        arcsOf(graph)
          .filter((arc) => arc.from === node)
          .map((arc) => [arc.id, arc]),
      );
      expect(graph.edgesFrom(node)).toEqual([...expected.values()]);
    }
  });
});

test("nodes and edges added after a question are part of the next answer", () => {
  const graph = Graph.from([["a", "b"]]);
  expect(graph.neighbors("a")).toEqual(["b"]);
  expect(graph.addEdge("b", "a")).toBe(1);
  expect(graph.neighbors("a")).toEqual(["b", "b"]);
  graph.addNode("c");
  expect(graph.adjacency().firstArc).toHaveLength(4);
});

test("mistakes are named", () => {
  const graph = Graph.from([["a", "b"]]);
  expect(() => graph.neighbors("A")).toThrow('no node "A"');
  expect(() => graph.edge(1)).toThrow("no edge 1");
  expect(() => graph.addEdge("a", "b", Number.NaN)).toThrow("from a to b is not a number");
  expect(() => graph.addEdge("a", "b", "3")).toThrow('not a number: "3"');
  expect(() => graph.addEdge("a", [1, 2])).toThrow("not [1,2]");
  expect(graph.edges()).toEqual([{ id: 0, from: "a", to: "b", weight: 1 }]);
});
