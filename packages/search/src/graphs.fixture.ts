// Small random graphs, the ways to describe one to a search, and answers by brute force.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { HeapQueue } from "./index.ts";

fc.configureGlobal({ seed: 4, numRuns: 50 });

const MAX_COST = 4;

/** Directed, with loops, parallel edges and, unless `leastCost` forbids them, edges that cost nothing. */
export const graphs = (leastCost = 0) =>
  fc.integer({ min: 1, max: 7 }).chain((size) => {
    const vertex = fc.nat(size - 1);
    const edge = fc.record({
      from: vertex,
      to: vertex,
      cost: fc.integer({ min: leastCost, max: MAX_COST }),
      turn: fc.nat(2),
    });
    const some = fc.uniqueArray(vertex, { minLength: 1, maxLength: 2 });
    return fc.record({
      size: fc.constant(size),
      edges: fc.array(edge, { maxLength: 18, size: "max" }),
      starts: some,
      goals: some,
    });
  });

const plain = { wrap: (vertex) => vertex, vertexOf: (state) => state, follow: (_state, edge, end) => edge[end] };

/** Three equivalent states for each vertex. Edges turn the phase, so a path shows whether its moves are real. */
const phased = {
  wrap: (vertex) => [vertex, 0],
  vertexOf: (state) => state[0],
  follow: (state, edge, end) => [edge[end], (state[1] + (end === "to" ? edge.turn : 3 - edge.turn)) % 3],
};

/** Each vertex is a value of another shape, and the search is given no key. */
const SHAPES = [[0, 0], { x: 0, y: 0 }, [0, "0"], { x: 0, y: [0.5] }, [0, 0, 0], "0,0", [2 ** 40, null]];
const shaped = {
  wrap: (vertex) => JSON.parse(JSON.stringify(SHAPES[vertex])),
  vertexOf: (state) => SHAPES.findIndex((shape) => isDeepStrictEqual(shape, state)),
  follow: (_state, edge, end) => shaped.wrap(edge[end]),
};

const STYLES = {
  "by value": () => [shaped, {}],
  "equivalent states, keys by value": () => [phased, { key: ([vertex]) => ({ vertex: [vertex] }) }],
  "by value, with an index": () => [shaped, { index: () => new Map() }],
  "keys of every kind": () => [plain, { key: (vertex) => [`${vertex}`, vertex, [vertex]][vertex % 3] }],
  hashed: () => [plain, {}],
  dense: (size) => [plain, { size }],
  buckets: (size) => [plain, { size, maxCost: MAX_COST }],
  "own storage": () => [plain, { index: () => new Map(), queue: () => new HeapQueue() }],
  "wide keys": () => [plain, { key: (vertex) => vertex * 2 ** 40, size: 2 ** 50 }],
  "equivalent states, text keys": () => [phased, { key: ([vertex]) => `v${vertex}` }],
  "equivalent states, dense keys": (size) => [phased, { key: ([vertex]) => vertex, size, maxCost: MAX_COST }],
  "one scratch array": () => [phased, { key: ([vertex]) => BigInt(vertex), copy: (state) => [...state] }],
};

export const styles = Object.keys(STYLES);

/** A graph as a state space whose labels are its edges. */
export function problem(graph, style) {
  const [{ wrap, vertexOf, follow }, facts] = STYLES[style](graph.size);
  const scratch = [];
  const along = (near, far) => (state, go) => {
    for (const edge of graph.edges.filter((each) => each[near] === vertexOf(state))) {
      const next = follow(state, edge, far);
      go(facts.copy ? Object.assign(scratch, next) : next, edge.cost, edge);
    }
  };
  const isGoal = (state) => graph.goals.includes(vertexOf(state));

  function expectRealPath({ state, cost, path, labels }, price = (edge) => edge.cost) {
    // Node's assertions take a fraction of the time of `expect`, and this runs tens of thousands of times.
    assert(graph.starts.some((start) => isDeepStrictEqual(wrap(start), path[0])));
    assert.deepEqual(
      labels.map((edge) => edge.from),
      path.slice(0, -1).map(vertexOf),
    );
    assert.deepEqual(
      labels.map((edge, at) => follow(path[at], edge, "to")),
      path.slice(1),
    );
    assert.deepEqual([path.at(-1), sum(labels.map(price))], [state, cost]);
  }

  const space = { ...facts, starts: graph.starts.map(wrap), moves: along("from", "to") };
  return {
    space,
    farEnd: { goals: graph.goals.map(wrap), movesBack: along("to", "from") },
    wrap,
    vertexOf,
    isGoal,
    expectRealPath,
  };
}

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const byCost = (edge) => edge.cost;
export const byMoves = () => 1;

/** Every simple path from a start, in depth-first order. */
export function simplePaths(graph, endsAt = () => false) {
  const extend = (vertices, edges) => [
    { vertices, edges, end: vertices.at(-1) },
    ...graph.edges
      .filter(({ from, to }) => from === vertices.at(-1) && !endsAt(from) && !vertices.includes(to))
      .flatMap((edge) => extend([...vertices, edge.to], [...edges, edge])),
  ];
  return graph.starts.flatMap((start) => extend([start], []));
}

/** The least price of each vertex, over all simple paths; `Infinity` where there is none. */
export function distances(graph, price) {
  const least = Array(graph.size).fill(Infinity);
  for (const { end, edges } of simplePaths(graph)) least[end] = Math.min(least[end], sum(edges.map(price)));
  return least;
}

export function goalDistance(graph, price) {
  const least = distances(graph, price);
  return Math.min(...graph.goals.map((goal) => least[goal]));
}

export const countUp = { start: 0, moves: (n, go) => go(n + 1) };
