import { expect, test } from "vitest";
import { forAll, reachable, smallGraphs, subsets, totalWeight } from "./graphs.fixture.ts";
import { minimumSpanningTree } from "./index.ts";

const joinsAll = (graph, edges) => {
  const arcs = edges.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  return graph.edges().every(({ from, to }) => reachable(arcs, from).has(to));
};

test("no smallest set of edges that joins as much is lighter", () => {
  forAll(smallGraphs({ minWeight: -5, maxNodes: 6, maxEdges: 8 }), (graph) => {
    const tree = minimumSpanningTree(graph);
    const spanning = subsets(graph.edges()).filter((edges) => joinsAll(graph, edges));
    expect(joinsAll(graph, tree)).toBe(true);
    expect(tree.length).toBe(Math.min(...spanning.map((edges) => edges.length)));
    expect(totalWeight(tree)).toBe(
      Math.min(...spanning.filter((edges) => edges.length === tree.length).map(totalWeight)),
    );
  });
});
