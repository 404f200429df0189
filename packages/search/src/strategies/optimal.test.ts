import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byCost, byMoves, distances, goalDistance, graphs, problem, styles } from "../graphs.fixture.ts";
import {
  aStar,
  bidirectionalBreadthFirst,
  bidirectionalCheapestFirst,
  breadthFirst,
  cheapestFirst,
  idaStar,
  iterativeDeepening,
} from "../index.ts";

const STRATEGIES = [
  ["breadthFirst", breadthFirst, byMoves],
  ["breadthFirst testing on expansion", (space) => breadthFirst({ ...space, testOn: "expansion" }), byMoves],
  ["iterativeDeepening", iterativeDeepening, byMoves],
  ["iterativeDeepening that remembers", (space) => iterativeDeepening({ ...space, remember: true }), byMoves],
  ["bidirectionalBreadthFirst", bidirectionalBreadthFirst, byMoves],
  ["cheapestFirst", cheapestFirst, byCost],
  ["aStar", aStar, byCost],
  ["idaStar", idaStar, byCost],
  ["idaStar that remembers", (space) => idaStar({ ...space, remember: true }), byCost],
  ["bidirectionalCheapestFirst", bidirectionalCheapestFirst, byCost],
];

/** Each vertex is estimated at its own share of the truth: never too high, and often inconsistent. */
const shares = fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 7, maxLength: 7 });

const cases = fc.sample(fc.tuple(graphs(), shares)).map(([graph, share]) => ({
  graph,
  rest: share.map((part, vertex) => part && part * goalDistance({ ...graph, starts: [vertex] }, byCost)),
}));

describe.each(STRATEGIES)("%s", (_name, strategy, price) => {
  const least = cases.map(({ graph }) => goalDistance(graph, price));

  test.each(styles)("finds a best path of real moves, or none, as brute force does: %s", (style) => {
    const costs = cases.map(({ graph, rest }) => {
      const { space, farEnd, vertexOf, isGoal, expectRealPath } = problem(graph, style);
      const found = strategy({ ...space, ...farEnd, estimate: (state) => rest[vertexOf(state)] }).find(isGoal);
      if (found === undefined) return Infinity;
      expectRealPath(found, price);
      return isGoal(found.state) ? found.cost : "no goal";
    });
    expect(costs).toEqual(least);
  });
});

test("aStar reopens a state for an inconsistent estimate, and an earlier result keeps its path", () => {
  const edges = { s: { a: 1, b: 3 }, a: { b: 1 }, b: { goal: 5 }, goal: {} };
  const search = aStar({
    start: "s",
    moves: (at, go) => Object.entries(edges[at]).map(([next, cost]) => go(next, cost)),
    estimate: (at) => (at === "a" ? 6 : 0),
  });
  const early = search.find((at) => at === "b");
  expect(search.find((at) => at === "goal")).toMatchObject({ cost: 7, path: ["s", "a", "b", "goal"] });
  expect(early).toMatchObject({ cost: 3, path: ["s", "b"] });
});

test("with an exact estimate, aStar follows one of many equally good paths", () => {
  const search = aStar({
    start: [0, 0],
    key: ([x, y]) => `${x},${y}`,
    moves: ([x, y], go) => [go([x + 1, y]), go([x, y + 1])],
    estimate: ([x, y]) => Math.abs(100 - x) + Math.abs(100 - y),
  });
  expect(search.find(([x, y]) => x === 100 && y === 100).cost).toBe(200);
  expect(search.stats.states).toBeLessThan(1000);
});

test("a search from both ends visits far fewer states than one from the start", () => {
  const moves = (word, go) => [go(`${word}a`), go(`${word}b`)];
  const goal = "abbabaabbaab";
  const movesBack = (word, go) => word && go(word.slice(0, -1));
  for (const strategy of [bidirectionalBreadthFirst, bidirectionalCheapestFirst]) {
    const search = strategy({ start: "", goal, moves, movesBack });
    expect(search.find().cost).toBe(12);
    expect(search.stats.states).toBeLessThan(40);
  }
});

test("a search from both ends stops when either end is closed in, even if the other is endless", () => {
  const space = { start: 0, goal: -1, moves: (n, go) => go(n + 1), movesBack: () => {}, limit: 100 };
  expect(bidirectionalBreadthFirst(space).find()).toBeUndefined();
  expect(bidirectionalCheapestFirst(space).find()).toBeUndefined();
});

test.each(styles)("aStar's `costTo` is the least cost of any state, whatever the estimate: %s", (style) => {
  fc.assert(
    fc.property(graphs(), fc.array(fc.nat(9), { minLength: 7, maxLength: 7 }), (graph, rest) => {
      const { space, wrap, vertexOf } = problem(graph, style);
      const search = aStar({ ...space, estimate: (state) => rest[vertexOf(state)] });
      const least = distances(graph, byCost);
      expect(least.map((_, vertex) => search.costTo(wrap(vertex)) ?? Infinity)).toEqual(least);
    }),
  );
});

test("aStar's `costTo` is exact also where the estimate misleads only after 10,000 states", () => {
  function moves(at, go) {
    if (at === 0) go(-1, 20_000);
    if (at >= 0) go(at === 10_000 ? -1 : at + 1, 1);
  }
  expect(aStar({ start: 0, moves, estimate: (at) => (at > 0 ? 50_000 : 0) }).costTo(-1)).toBe(10_001);
});

test("aStar's `costTo` and `pathTo` look past the first way to a state", () => {
  const edges = { s: { a: 1, b: 3 }, a: { b: 1 }, b: { g: 3 }, g: {} };
  const moves = (at, go) => Object.entries(edges[at]).map(([next, cost]) => go(next, cost));
  const search = aStar({ start: "s", moves, estimate: (at) => (at === "a" ? 4 : 0) });
  expect([search.costTo("b"), search.pathTo("b")]).toEqual([2, ["s", "a", "b"]]);
});
