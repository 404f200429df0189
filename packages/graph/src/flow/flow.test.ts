import fc from "fast-check";
import { expect, test } from "vitest";
import {
  arcsOf,
  FRACTIONS,
  forAll,
  longChain,
  reweighted,
  smallGraphs,
  subsets,
  sum,
  totalWeight,
} from "../graphs.fixture.ts";
import { Graph, maximumFlow, minimumCut } from "../index.ts";

const graphs = smallGraphs({ maxEdges: 20 }).filter((graph) => graph.nodes.length > 1);
const properSubsets = (nodes) => subsets(nodes).slice(1, -1);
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
    expectLightestCut(graph, minimumCut(graph), properSubsets(graph.nodes));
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
  const ring = longChain(false);
  ring.addEdge(99_999, 0);
  expect(minimumCut(ring).value).toBe(2);
});

test("a minimum cut goes round infinite edges, and is infinite only if every cut is", () => {
  const graph = Graph.from([["a", "b", Infinity]]);
  expect(minimumCut(graph)).toMatchObject({ value: Infinity, sourceSide: ["a"] });
  graph.addEdge("b", "c", 1);
  expect(minimumCut(graph)).toMatchObject({ value: 1, sourceSide: ["a", "b"] });
  forAll(graphs, (finite) => {
    const graph = reweighted(finite, ({ weight }) => (weight > 5 ? Infinity : weight));
    expectLightestCut(graph, minimumCut(graph), properSubsets(graph.nodes));
  });
});

test("the minimum cut of two joined clusters is the least of the flows from one node to the others", () => {
  const edge = fc.tuple(fc.nat(19), fc.nat(19), fc.integer({ min: 1, max: 4 }), fc.nat(99));
  forAll(
    fc.noBias(fc.tuple(fc.array(edge, { minLength: 250, maxLength: 250 }), fc.boolean())),
    ([edges, directed]) => {
      const graph = Graph.from(
        edges.map(([from, to, weight, roll]) => [from + 20 * (roll % 2), to + 20 * ((roll + (roll < 4)) % 2), weight]),
        { directed },
      );
      const [first, ...others] = graph.nodes;
      const flows = others.flatMap((other) => [maximumFlow(graph, first, other), maximumFlow(graph, other, first)]);
      expect(minimumCut(graph).value).toBe(Math.min(...flows.map((flow) => flow.value)));
    },
    30,
  );
});

test.each(FRACTIONS)("capacities in units of %d give the cuts that whole ones do", (unit) => {
  forAll(
    smallGraphs({ maxNodes: 5, maxEdges: 25 }).filter((graph) => graph.nodes.length > 1),
    (whole) => {
      const graph = reweighted(whole, ({ weight }) => weight * unit);
      expect(maximumFlow(graph, "a", "b").sourceSide).toEqual(maximumFlow(whole, "a", "b").sourceSide);
      expect(minimumCut(graph).value / unit).toBeCloseTo(minimumCut(whole).value, 9);
    },
  );
});

test("whole capacities stay exact however large", () => {
  const graph = Graph.from([
    ["a", "b", 2 ** 52 + 1],
    ["b", "c", 2 ** 52],
  ]);
  expect(maximumFlow(graph, "a", "c")).toMatchObject({ value: 2 ** 52, sourceSide: ["a", "b"] });
});
