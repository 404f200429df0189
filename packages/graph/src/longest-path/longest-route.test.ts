import fc from "fast-check";
import { expect, test } from "vitest";
import { longestRoute, MixedGraph } from "../index.ts";
import { expectSimpleRoute, latticeEdges, longestBySubsets, mixedGraph, queries } from "./routes.fixture.ts";

const whole = fc.integer({ min: 1, max: 30 });

test.each([
  ["sparse, with dead ends and bridges", 300, { nodes: 10, edges: 16, weight: whole }],
  ["sparse, and mostly one-way", 300, { nodes: 9, edges: 24, weight: whole, oneWayIn: 1 }],
  ["mixed", 300, { nodes: 9, edges: 22, weight: whole, oneWayIn: 2 }],
  ["weighted below zero too", 200, { nodes: 8, edges: 22, weight: fc.integer({ min: -9, max: 9 }), oneWayIn: 6 }],
  ["two-way, and weighted below zero too", 200, { nodes: 8, edges: 16, weight: fc.integer({ min: -9, max: 9 }) }],
  ["wide enough for bounds", 60, { nodes: 12, edges: 50, weight: whole }],
  ["wide and mixed", 60, { nodes: 12, edges: 50, weight: whole, oneWayIn: 3 }],
  ["wide, with every weight even", 40, { nodes: 11, edges: 44, weight: fc.constantFrom(2, 4) }],
  ["wide, with fractions", 40, { nodes: 11, edges: 44, weight: whole.map((weight) => weight / 7), oneWayIn: 10 }],
])("a graph that is %s gets the length that trying every subset does", (_, runs, shape) => {
  const agrees = (query) => {
    const graph = mixedGraph(query.nodes, query.edges);
    const route = longestRoute(graph, query.from, query.to);
    const expected = longestBySubsets(query);
    if (expected === undefined) return void expect(route).toBeUndefined();
    expect(route.length).toBeCloseTo(expected, 6);
    expectSimpleRoute(graph, query.from, query.to, route);
  };
  fc.assert(fc.property(queries(shape), agrees), { seed: 23, numRuns: runs });
});

// Corner to corner, a path misses one node of a lattice whose sides are both even, and otherwise none.
test.each([
  [7, 7, 48],
  [8, 8, 62],
  [12, 9, 107],
  [20, 20, 398],
])("an open %i by %i lattice has a path of %i", (width, height, length) => {
  const graph = mixedGraph(width * height, latticeEdges(width, height));
  const route = longestRoute(graph, 0, width * height - 1);
  expect(route.length).toBe(length);
  expectSimpleRoute(graph, 0, width * height - 1, route);
});

test("a long ladder overflows nothing, and its path outlasts many collections of the history", () => {
  const graph = mixedGraph(3 * 15_001, latticeEdges(3, 15_001));
  const route = longestRoute(graph, 0, graph.nodeCount - 1);
  expect(route.length).toBe(graph.nodeCount - 1);
  expectSimpleRoute(graph, 0, graph.nodeCount - 1, route);
});

test("an acyclic graph needs no sweep, however wide it is", () => {
  const edges = latticeEdges(150, 150).map((edge) => [...edge, "one-way"]);
  const reports = [];
  const route = longestRoute(mixedGraph(150 * 150, edges), 0, 150 * 150 - 1, { report: (each) => reports.push(each) });
  expect(route.length).toBe(298);
  expect(reports).toEqual([{ states: 150 * 150, widestCut: 0 }]);
});

test("a wide lattice stops at the memory limit, but costs nothing if it is a dead end", () => {
  const weights = fc.sample(fc.noBias(whole), { seed: 23, numRuns: 760 });
  const edges = latticeEdges(20, 20, () => weights.pop());
  const options = { memoryLimit: 2 ** 20 };
  expect(() => longestRoute(mixedGraph(400, edges), 0, 399, options)).toThrow(
    expect.objectContaining({ code: "MEMORY_LIMIT", message: expect.stringMatching(/up to 2\d edges/) }),
  );
  expect(longestRoute(mixedGraph(402, [...edges, [400, 0, 5], [0, 401, 6]]), 400, 401, options).length).toBe(11);
});

test("unknown nodes, loops and infinite weights are refused", () => {
  const graph = new MixedGraph(2);
  expect(() => new MixedGraph(Infinity)).toThrow("Infinity nodes");
  expect(() => longestRoute(graph, 0, 2)).toThrow("no node 2");
  expect(() => graph.addEdge(0, 2, 1, "two-way")).toThrow(RangeError);
  expect(() => graph.addEdge(1, 1, 1, "two-way")).toThrow(RangeError);
  expect(() => graph.addEdge(0, 1, Infinity, "two-way")).toThrow(RangeError);
});

test("a report may search for another route, and both are right", () => {
  const lattice = fc.record({ width: fc.integer({ min: 4, max: 6 }), seed: fc.nat(), oneWay: fc.boolean() });
  const build = ({ width, seed, oneWay }, height) => {
    let bits = 1 + (seed % 1_000_000);
    const edges = latticeEdges(width, height, () => {
      bits = (bits * 48_271) % 2_147_483_647;
      return 1 + (bits % 30);
    });
    return mixedGraph(width * height, oneWay ? [...edges, [0, width + 1, 1, "one-way"]] : edges);
  };
  const across = (graph, report) => longestRoute(graph, 0, graph.nodeCount - 1, { report }).length;
  const agrees = (outerShape, innerShape) => {
    const [outer, inner] = [build(outerShape, 600), build(innerShape, 6)];
    const innerLengths = [];
    expect(across(outer, () => innerLengths.push(across(inner)))).toBe(across(outer));
    expect(innerLengths.length).toBeGreaterThan(1);
    expect(new Set(innerLengths)).toEqual(new Set([across(inner)]));
  };
  const narrow = { width: 5, seed: 1, oneWay: false };
  fc.assert(fc.property(lattice, lattice, agrees), { seed: 23, numRuns: 6, examples: [[narrow, narrow]] });
});

test("whole weights stay exact however large", () => {
  const weight = fc.integer({ min: 0, max: 3 }).map((extra) => 2 ** 47 + extra);
  const agrees = (query) => {
    const route = longestRoute(mixedGraph(query.nodes, query.edges), query.from, query.to);
    expect(route?.length).toBe(longestBySubsets(query));
  };
  fc.assert(fc.property(queries({ nodes: 11, edges: 44, weight }), agrees), { seed: 23, numRuns: 60 });
});

/** The work of a search from corner to corner. */
function countersAcross(nodeCount, edges) {
  let counters = {};
  const { length } = longestRoute(mixedGraph(nodeCount, edges), 0, nodeCount - 1, { report: (c) => (counters = c) });
  return { length, ...counters };
}

test.each([
  [5, 301],
  [301, 5],
])("a hall of %i by %i is swept from end to end, not along its wall", (width, height) => {
  const edges = latticeEdges(width, height);
  for (const ways of ["two-way", "one-way"]) {
    edges[0][3] = ways;
    const { length, widestCut } = countersAcross(width * height, edges);
    expect(length).toBe(width * height - 1);
    expect(widestCut).toBeLessThanOrEqual(7);
  }
});

test("a hall beside a one-way lane takes work in proportion to its length", () => {
  const besideLane = (height) => {
    const edges = latticeEdges(4, height).map((edge) => (edge[1] % 4 === 3 ? [...edge, "one-way"] : edge));
    return countersAcross(4 * height, edges);
  };
  const [short, long] = [besideLane(41), besideLane(401)];
  // The three two-way columns can be filled from the top left to the bottom right, and then one step enters the lane.
  expect(long.length).toBeGreaterThanOrEqual(3 * 401);
  expect(long.states).toBeLessThan(15 * short.states);
});

test("a large component gives the same length whether it is swept whole or exit by exit", () => {
  const agrees = (seed) => {
    const rolls = fc.sample(fc.noBias(whole), { seed, numRuns: 400 });
    const edges = latticeEdges(4, 25, () => rolls.pop()).map((edge) =>
      edge[1] % 4 === 3 || rolls.pop() < 3 ? [...edge, "one-way"] : edge,
    );
    // A star that no path enters makes the graph too wide to sweep whole.
    const star = Array.from({ length: 40 }, (_, leaf) => [101 + leaf, 100, 1]);
    const route = longestRoute(mixedGraph(100, edges), 0, 99);
    expect(route?.length).toBe(longestRoute(mixedGraph(141, [...edges, ...star]), 0, 99)?.length);
    if (route) expectSimpleRoute(mixedGraph(100, edges), 0, 99, route);
  };
  fc.assert(fc.property(fc.nat(), agrees), { seed: 23, numRuns: 10 });
});
