import { expect, test } from "vitest";
import { costOf, forAll, simplePaths, smallGraphs, totalWeight } from "../graphs.fixture.ts";
import { longestPath } from "../index.ts";

test("the longest path is the heaviest of all simple paths, and is made of the graph's own edges", () => {
  forAll(smallGraphs({ minWeight: -3 }), (graph) => {
    const [from, to] = [graph.nodes[0], graph.nodes.at(-1)];
    const paths = [...simplePaths(graph, [from])].filter((path) => path.at(-1) === to);
    const found = longestPath(graph, from, to);
    if (paths.length === 0) return expect(found).toBeUndefined();

    expect(found.cost).toBe(Math.max(...paths.map((path) => costOf(graph, path, Math.max))));
    expect(paths).toContainEqual(found.path);
    expect(totalWeight(found.edges)).toBe(found.cost);
    for (const [step, edge] of found.edges.entries()) expect(graph.edgesFrom(found.path[step])).toContainEqual(edge);
  });
});
