import { expect, test } from "vitest";
import { Graph } from "./graph.ts";
import { costOf, forAll, longChain, simplePaths, smallGraphs } from "./graphs.fixture.ts";
import { contract } from "./index.ts";

/** Every simple path to `to`, as the nodes of the original graph. */
function expandedPaths({ graph, nodesAlong }, junctions, nodes, to) {
  if (junctions.at(-1) === to) return [nodes.join("")];
  return graph
    .edgesFrom(junctions.at(-1))
    .filter((edge) => !junctions.includes(edge.to))
    .flatMap((edge) =>
      expandedPaths({ graph, nodesAlong }, [...junctions, edge.to], [...nodes, ...nodesAlong(edge).slice(1)], to),
    );
}

test("contraction keeps exactly the simple paths between kept nodes, and their weights", () => {
  forAll(smallGraphs({ maxNodes: 8, maxEdges: 12 }), (graph) => {
    const [from, to] = [graph.nodes[0], graph.nodes.at(-1)];
    const contraction = contract(graph, [from, to]);
    const paths = [...simplePaths(graph, [from])].filter((path) => path.at(-1) === to);
    expect(new Set(expandedPaths(contraction, [from], [from], to))).toEqual(
      new Set(paths.map((path) => path.join(""))),
    );
    for (const edge of contraction.graph.edges()) {
      const nodes = contraction.nodesAlong(edge);
      if (nodes.length > 2) expect(edge.weight).toBe(costOf(graph, nodes));
    }
  });
});

test.each([false, true])("a long chain becomes one edge (directed: %s)", (directed) => {
  expect(contract(longChain(directed)).graph.edges()).toEqual([{ id: 0, from: 0, to: 99_999, weight: 99_999 }]);
});

test("a directed corridor gives an edge for each way that it can be followed to its end", () => {
  const spelt = (arcs) =>
    Graph.from(
      arcs.split(" ").map((arc) => [...arc]),
      { directed: true },
    );
  const edgesOf = (arcs) =>
    contract(spelt(arcs))
      .graph.edges()
      .map(({ from, to }) => from + to);
  expect(edgesOf("ab ba bc cb")).toEqual(["ac", "ca"]);
  expect(edgesOf("ab ba bc")).toEqual(["ac"]);
  expect(edgesOf("ab cb")).toEqual([]);
});
