import { expect, test } from "vitest";
import { arcsOf, forAll, longChain, smallGraphs, subsets, sum, totalWeight } from "./graphs.fixture.ts";
import { Graph, maximumFlow, minimumCut } from "./index.ts";

const graphs = smallGraphs({ maxEdges: 20 }).filter((graph) => graph.nodes.length > 1);
const leaving = (graph, side) => arcsOf(graph).filter(({ from, to }) => side.includes(from) && !side.includes(to));

function expectLightestCut(graph, { value, cut, sourceSide }, sides) {
  expect(value).toBe(Math.min(...sides.map((side) => totalWeight(leaving(graph, side)))));
  expect(sides).toContainEqual(sourceSide);
  expect(cut.map((edge) => edge.id)).toEqual(leaving(graph, sourceSide).map((edge) => edge.id));
  expect(totalWeight(cut)).toBe(value);
}

test("the flow is as large as the lightest of all cuts between its ends", () => {
  forAll(graphs, (graph) => {
    const sides = subsets(graph.nodes).filter((side) => side.includes("a") && !side.includes("b"));
    expectLightestCut(graph, maximumFlow(graph, "a", "b"), sides);
  });
});

test("the flow keeps within capacities and is conserved", () => {
  forAll(graphs, (graph) => {
    const { value, flows } = maximumFlow(graph, "a", "b");
    for (const { id, weight } of graph.edges()) {
      expect(flows[id]).toBeLessThanOrEqual(weight);
      expect(flows[id]).toBeGreaterThanOrEqual(graph.directed ? 0 : -weight);
    }
    for (const node of graph.nodes) {
      const outflow = sum(graph.edges().map(({ id, from, to }) => flows[id] * ((from === node) - (to === node))));
      expect(outflow).toBe({ a: value, b: 0 - value }[node] ?? 0);
    }
  });
});

test("a first choice is undone when it blocks a second path", () => {
  const graph = Graph.from(
    ["sa", "ab", "bt", "sc", "cd", "db", "ae", "ef", "ft"].map((ends) => [...ends]),
    { directed: true },
  );
  expect([...maximumFlow(graph, "s", "t").flows]).toEqual([1, 0, 1, 1, 1, 1, 1, 1, 1]);
});

test("the minimum cut is the lightest of all cuts", () => {
  forAll(graphs, (graph) => {
    const sides = subsets(graph.nodes).filter((side) => side.length > 0 && side.length < graph.nodes.length);
    expectLightestCut(graph, minimumCut(graph), sides);
  });
  expect(minimumCut(new Graph({ nodes: ["a"] }))).toBeUndefined();
});

test("capacities may be infinite, but not negative or infinite all the way", () => {
  const graph = Graph.from([
    ["a", "b", Infinity],
    ["b", "c", 2.5],
  ]);
  expect(maximumFlow(graph, "a", "c").value).toBe(2.5);
  expect(() => maximumFlow(graph, "a", "b")).toThrow("unbounded");
  expect(() => maximumFlow(Graph.from([["a", "b", -1]]), "a", "b")).toThrow("negative capacity");
});

test("a long chain overflows nothing", () => {
  expect(maximumFlow(longChain(true), 0, 99_999).value).toBe(1);
});
