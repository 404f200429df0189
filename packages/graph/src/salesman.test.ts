import { expect, test } from "vitest";
import { costOf, forAll, longChain, simplePaths, smallGraphs, subsets } from "./graphs.fixture.ts";
import { Graph, travellingSalesman } from "./index.ts";

const everyRules = subsets([{ start: "a" }, { roundTrip: true }, { longest: true }]).map((parts) =>
  Object.assign({}, ...parts),
);

test.each(everyRules)("the tour is the best of all routes under %j", (rules) => {
  const pick = rules.longest ? Math.max : Math.min;
  const graphs = smallGraphs({ minWeight: -4, maxNodes: 5, maxEdges: 16 }).filter((graph) => graph.nodes.length > 1);
  forAll(graphs, (graph) => {
    const routes = (rules.start ? [rules.start] : graph.nodes)
      .flatMap((start) => [...simplePaths(graph, [start])])
      .filter((path) => path.length === graph.nodes.length)
      .map((path) => (rules.roundTrip ? [...path, path[0]] : path))
      .map((path) => ({ path, cost: costOf(graph, path, pick) }));
    const best = pick(...routes.map((route) => route.cost));
    const tours = Number.isFinite(best) ? routes.filter((route) => route.cost === best) : [undefined];
    expect(tours).toContainEqual(travellingSalesman(graph, rules));
  });
});

test("the smallest and largest graphs", () => {
  expect(travellingSalesman(new Graph())).toBeUndefined();
  expect(travellingSalesman(new Graph({ nodes: ["a"] }))).toEqual({ cost: 0, path: ["a"] });
  expect(() => travellingSalesman(longChain(false))).toThrow("limited to 22 nodes");
});

test("an infinite gain does not make up for a missing edge", () => {
  const graph = Graph.from([["a", "b", Infinity]], { directed: true });
  expect(travellingSalesman(graph, { longest: true, roundTrip: true })).toBeUndefined();
});
