import fc from "fast-check";
import { expect, test } from "vitest";
import { byCost, graphs, problem, simplePaths, styles, sum } from "../graphs.fixture.ts";
import { cheapestPaths } from "../index.ts";

test.each(styles)("yields every simple path to a goal once, cheapest first: %s", (style) => {
  fc.assert(
    fc.property(graphs(), (graph) => {
      const { space, isGoal, expectRealPath } = problem(graph, style);
      const endsAt = (vertex) => graph.goals.includes(vertex);
      const expected = simplePaths(graph, endsAt).filter(({ end }) => endsAt(end));
      const paths = [...cheapestPaths(space, isGoal)];
      const named = (edges) => edges.map((edge) => graph.edges.indexOf(edge)).join();
      expect(paths.map(({ cost }) => cost)).toEqual(
        expected.map(({ edges }) => sum(edges.map(byCost))).sort((a, b) => a - b),
      );
      expect(paths.map(({ labels }) => named(labels)).sort()).toEqual(expected.map(({ edges }) => named(edges)).sort());
      for (const path of paths) expectRealPath(path);
    }),
    { numRuns: 30 },
  );
});

test("is lazy on an endless space, where some branches never reach the goal", () => {
  const space = { start: 0, moves: (n, go) => [go(n + 1), go(n + 2, 3)] };
  const [best, second, third] = cheapestPaths(space, (n) => n === 3);
  expect([best.path, second.cost, third.cost]).toEqual([[0, 1, 2, 3], 4, 4]);
  expect(() => [...cheapestPaths({ ...space, limit: 9999 }, (n) => n === 3)]).toThrow("limit of 9,999 states");
});
