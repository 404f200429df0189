import { expect, test } from "vitest";
import { costOf, forAll, longChain, simplePaths, smallGraphs } from "./graphs.fixture.ts";
import { allPairsDistances, Graph } from "./index.ts";

test.each([0, -2])("distances are those of the lightest simple paths, with weights from %d", (minWeight) => {
  forAll(smallGraphs({ minWeight, maxNodes: 6, maxEdges: 10 }), (graph) => {
    const paths = graph.nodes.flatMap((node) => [...simplePaths(graph, [node])]);
    if (paths.some((path) => costOf(graph, [...path, path[0]]) < 0)) {
      return expect(() => allPairsDistances(graph)).toThrow("cycle of negative weight");
    }
    const distances = allPairsDistances(graph);
    for (const from of graph.nodes) {
      for (const to of graph.nodes) {
        const rivals = paths.filter((path) => path[0] === from && path.at(-1) === to);
        const least = Math.min(...rivals.map((path) => costOf(graph, path)));
        const best = rivals.filter((path) => costOf(graph, path) === least);
        expect(distances.between(from, to)).toBe(best.length > 0 ? least : undefined);
        expect(best.length > 0 ? best : [undefined]).toContainEqual(distances.path(from, to));
      }
    }
  });
});

test("a graph too large for the table is refused at once", () => {
  expect(() => allPairsDistances(longChain(false))).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" }));
});

test("the table knows no node that was added later", () => {
  const graph = Graph.from([["a", "b"]]);
  const distances = allPairsDistances(graph);
  graph.addEdge("b", "c");
  expect(() => distances.between("a", "c")).toThrow("added after");
});
