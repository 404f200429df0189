// Any callback may call the library again, on the same search too.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byCost, byMoves, countUp, distances, goalDistance, graphs, problem, styles } from "../graphs.fixture.ts";
import { aStar, bidirectionalBreadthFirst, breadthFirst, cheapestFirst, depthFirst } from "../index.ts";

describe.each([
  ["breadthFirst", breadthFirst, byMoves],
  ["cheapestFirst", cheapestFirst, byCost],
  ["aStar", aStar, byCost],
])("%s", (_name, strategy, price) => {
  test.each(styles)("misses no state while its goal test or a loop asks for other costs: %s", (style) => {
    fc.assert(
      fc.property(graphs(), fc.boolean(), (graph, isLoop) => {
        const { space, wrap, vertexOf } = problem(graph, style);
        const least = distances(graph, price);
        const search = strategy({ ...space, estimate: () => 0 });
        const visited = [];
        const visit = (state) => {
          expect(least.map((_, vertex) => search.costTo(wrap(vertex)) ?? Infinity)).toEqual(least);
          expect(search.cost).toBe(least[vertexOf(state)]);
          visited.push(vertexOf(state));
          return false;
        };
        if (isLoop) for (const state of search) visit(state);
        else search.find(visit);
        expect(visited.sort()).toEqual([...least.keys()].filter((vertex) => least[vertex] < Infinity));
      }),
      { numRuns: 15 },
    );
  });

  test.each(styles)("is right while `moves` runs another search: %s", (style) => {
    fc.assert(
      fc.property(graphs(), graphs(), (graph, other) => {
        const [outer, inner] = [problem(graph, style), problem(other, style)];
        const moves = (state, go) =>
          outer.space.moves(state, (...move) => {
            expect(strategy(inner.space).find(inner.isGoal)?.cost ?? Infinity).toBe(goalDistance(other, price));
            go(...move);
          });
        expect(strategy({ ...outer.space, moves }).find(outer.isGoal)?.cost ?? Infinity).toBe(
          goalDistance(graph, price),
        );
      }),
      { numRuns: 10 },
    );
  });

  test.each([{}, { size: 100 }])("finds the state at which its test passed, given %o", (facts) => {
    const search = strategy({ ...countUp, ...facts });
    expect(search.find((n) => n === 3 && search.costTo(n + 2) === 5).state).toBe(3);
  });
});

test.each([breadthFirst, cheapestFirst, depthFirst])(
  "a `find` inside the same search's test says why it cannot",
  (strategy) => {
    const search = strategy(countUp);
    expect(() => search.find(() => search.find(() => true))).toThrow("from inside one of its own callbacks");
  },
);

test("a search from both ends cannot be asked for its result by its own moves", () => {
  const search = bidirectionalBreadthFirst({
    start: 0,
    goal: 5,
    moves: (_n, _go) => search.find(),
    movesBack: countUp.moves,
  });
  expect(() => search.find()).toThrow("from inside one of its own callbacks");
});

test("`has` tells what was visited, and `reaches` searches on", () => {
  const search = breadthFirst({ start: 0, moves: (n, go) => n < 9 && go(n + 1) });
  expect([search.has(5), search.reaches(5), search.has(5), search.reaches(10)]).toEqual([false, true, true, false]);
});

test("`nearest` throws where `find` has no result", () => {
  const space = { start: 0, moves: (n, go) => n < 9 && go(n + 1) };
  expect(breadthFirst(space).nearest((n) => n === 4).cost).toBe(4);
  expect(() => breadthFirst(space).nearest((n) => n < 0)).toThrow("No goal can be reached: the search ended after 10");
});
