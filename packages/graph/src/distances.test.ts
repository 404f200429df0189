import { expect, test } from "vitest";
import { costOf, FRACTIONS, forAll, longChain, reweighted, simplePaths, smallGraphs } from "./graphs.fixture.ts";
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

test("a cycle that adds up to zero is not negative, but one just below is", () => {
  const cycle = (...weights) =>
    Graph.from(
      weights.map((weight, node) => [node, (node + 1) % weights.length, weight]),
      { directed: true },
    );
  expect(allPairsDistances(cycle(0.3, -0.1, -0.2)).path(1, 0)).toEqual([1, 2, 0]);
  expect(allPairsDistances(cycle(1e9, 0.1, -1e9, -0.1)).between(0, 0)).toBe(0);
  expect(() => allPairsDistances(cycle(0.3, -0.1, -0.2000001))).toThrow("negative weight");
  expect(() => allPairsDistances(cycle(2 ** 52, -(2 ** 52) - 1))).toThrow("negative weight");
});

test.each(FRACTIONS)("weights in units of %d give the paths that whole ones do", (unit) => {
  forAll(smallGraphs({ directed: true, maxEdges: 20 }), (shape) => {
    // Differences of height cancel round any cycle, so most cycles weigh exactly zero.
    const height = (node) => shape.indexOf(node) ** 2;
    const whole = reweighted(shape, ({ from, to, weight }) => height(to) - height(from) + (weight > 7 ? 1 : 0));
    const expected = allPairsDistances(whole);
    const distances = allPairsDistances(reweighted(whole, ({ weight }) => weight * unit));
    for (const from of whole.nodes) {
      for (const to of whole.nodes) {
        expect(distances.path(from, to)).toEqual(expected.path(from, to));
        expect((distances.between(from, to) ?? 0) / unit).toBeCloseTo(expected.between(from, to) ?? 0, 9);
      }
    }
  });
});
