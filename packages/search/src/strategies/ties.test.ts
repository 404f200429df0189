import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, problem } from "../graphs.fixture.ts";
import { allShortestPaths, cheapestFirst, idaStar } from "../index.ts";

const scaled = (graph, unit) => ({ ...graph, edges: graph.edges.map((edge) => ({ ...edge, cost: edge.cost * unit })) });

test("a graph with costs in a fractional unit has the ties that it has in whole numbers", () => {
  fc.assert(
    fc.property(graphs(1), fc.constantFrom(0.1, 0.7, 1 / 3, Math.SQRT2, 1e-9), fc.nat(9), (graph, unit, bound) => {
      const ties = (unit) => {
        const { space, isGoal } = problem(scaled(graph, unit), "hashed");
        const paths = allShortestPaths(space, isGoal);
        const range = { min: bound * unit, max: bound * unit };
        return {
          count: paths?.count,
          listed: [...(paths ?? [])].length,
          states: paths?.states.toSorted(),
          atBound: [...cheapestFirst(space).within(range)].sort(),
          deepened: Math.round(idaStar(space).find(isGoal)?.cost / unit),
        };
      };
      expect(ties(unit)).toEqual(ties(1));
    }),
    { numRuns: 500 },
  );
});

test("straight and diagonal steps tie in any order", () => {
  const moves = ([x, y], go) => [go([x + 1, y], 1), go([x + 1, y + 1], Math.SQRT2)];
  expect(allShortestPaths({ start: [0, 0], moves }, ([x, y]) => x === 4 && y === 2).count).toBe(6n);
});

test("whole costs are compared exactly, however large", () => {
  const moves = (at, go) => at === "start" && [go("goal", 2 ** 52), go("goal", 2 ** 52 + 1)];
  expect(allShortestPaths({ start: "start", moves }, (at) => at === "goal").count).toBe(1n);
});
