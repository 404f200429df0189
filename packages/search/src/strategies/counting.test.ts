import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byCost, goalDistance, graphs, problem, simplePaths, styles, sum } from "../graphs.fixture.ts";
import { allShortestPaths, countPaths } from "../index.ts";

function pathsToGoals(graph) {
  const isGoal = (vertex) => graph.goals.includes(vertex);
  return simplePaths(graph, isGoal).filter(({ end }) => isGoal(end));
}

/** Whether some path from a start can come back to one of its own vertices and still go on to a goal. */
function isEndless(graph) {
  const isGoal = (vertex) => graph.goals.includes(vertex);
  const leadsOn = (vertex) => pathsToGoals({ ...graph, starts: [vertex] }).length > 0;
  return simplePaths(graph, isGoal).some(({ vertices, end }) =>
    graph.edges.some(({ from, to }) => from === end && !isGoal(end) && vertices.includes(to) && leadsOn(to)),
  );
}

describe.each(styles)("%s", (style) => {
  test("countPaths agrees with listing the paths, and throws exactly when they are endless", () => {
    fc.assert(
      fc.property(graphs(), fc.boolean(), (any, acyclic) => {
        const graph = { ...any, edges: any.edges.filter(({ from, to }) => !acyclic || from < to) };
        const { space, isGoal } = problem(graph, style);
        if (isEndless(graph)) expect(() => countPaths(space, isGoal)).toThrow("endless");
        else expect(countPaths(space, isGoal)).toBe(BigInt(pathsToGoals(graph).length));
      }),
    );
  });

  test("allShortestPaths gives the cheapest of all paths, each made of real moves", () => {
    fc.assert(
      fc.property(graphs(), (any) => {
        // Free edges only lead upwards, so that no loop is free.
        const edges = any.edges.map((edge) => ({ ...edge, cost: edge.from < edge.to ? edge.cost % 2 : 1 }));
        const graph = { ...any, edges };
        const { space, vertexOf, isGoal, expectRealPath } = problem(graph, style);
        const cost = goalDistance(graph, byCost);
        const best = pathsToGoals(graph).filter((path) => sum(path.edges.map(byCost)) === cost);
        const all = allShortestPaths(space, isGoal);
        if (best.length === 0) return void expect(all).toBeUndefined();
        expect([all.cost, all.count]).toEqual([cost, BigInt(best.length)]);
        expect([...all].map(({ labels }) => labels)).toEqual(best.map((path) => path.edges));
        expect(all.states.map(vertexOf).sort()).toEqual([...new Set(best.flatMap((path) => path.vertices))].sort());
        for (const found of all) expectRealPath(found);
      }),
    );
  });
});

test("counts are exact past 2^53, and the paths come one at a time", () => {
  const doubling = { start: 0, moves: (n, go) => [go(n + 1), go(n + 1)] };
  expect(countPaths(doubling, (n) => n === 100)).toBe(2n ** 100n);
  const all = allShortestPaths(doubling, (n) => n === 100);
  const [first] = all;
  expect([all.count, first.path.length]).toEqual([2n ** 100n, 101]);
});

test("a tree's paths are counted without keys", () => {
  const moves = ({ left }, go) => [1, 2].map((step) => step <= left && go({ left: left - step }));
  expect(countPaths({ start: { left: 10 }, moves, tree: true }, ({ left }) => left === 0)).toBe(89n);
});

test("a free loop makes the shortest paths endless", () => {
  const space = { start: "a", moves: (_at, go) => [go("a", 0), go("b")] };
  expect(() => allShortestPaths(space, (at) => at === "b")).toThrow('The paths from "a" are endless');
});
