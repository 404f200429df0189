import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { byMoves, countUp, distances, graphs, problem, simplePaths, styles } from "../graphs.fixture.ts";
import { depthFirst, iterativeDeepening } from "../index.ts";

function eventsByRecursion(graph, skipped) {
  const events = [];
  const visit = (vertex) => {
    if (events.includes(`enter ${vertex}`)) return;
    events.push(`enter ${vertex}`, `visit ${vertex}`);
    for (const { from, to } of graph.edges) if (from === vertex && vertex !== skipped) visit(to);
    events.push(`leave ${vertex}`);
  };
  graph.starts.forEach(visit);
  return events;
}

describe.each(styles)("%s", (style) => {
  test("enters, skips and leaves states as a recursion does", () => {
    fc.assert(
      fc.property(graphs(), fc.nat(9), (graph, skipped) => {
        const { space, vertexOf } = problem(graph, style);
        const events = [];
        const log = (kind) => (state) => events.push(`${kind} ${vertexOf(state)}`);
        const search = depthFirst({ ...space, enter: log("enter"), leave: log("leave") });
        for (const state of search) {
          log("visit")(state);
          expect([search.path.at(-1), search.path.length]).toEqual([state, search.depth + 1]);
          if (vertexOf(state) === skipped) search.skip();
        }
        expect(events).toEqual(eventsByRecursion(graph, skipped));
      }),
    );
  });

  test("follows every simple path up to maxDepth, and each result keeps its own", () => {
    fc.assert(
      fc.property(graphs(), fc.option(fc.nat(4), { nil: undefined }), (graph, maxDepth) => {
        const { space, expectRealPath } = problem(graph, style);
        const search = depthFirst({ ...space, allPaths: true, maxDepth });
        const results = [];
        for (let found = search.find(() => true); found; found = search.find(() => true)) results.push(found);
        const expected = simplePaths(graph).filter(({ edges }) => edges.length <= (maxDepth ?? Infinity));
        expect(results.map(({ labels }) => labels)).toEqual(expected.map(({ edges }) => edges));
        expectRealPath(results.at(-1));
      }),
    );
  });

  test.each([depthFirst, iterativeDeepening])("%o reaches exactly the states within maxDepth", (strategy) => {
    fc.assert(
      fc.property(graphs(), fc.nat(4), (graph, maxDepth) => {
        const { space, vertexOf } = problem(graph, style);
        const near = distances(graph, byMoves).flatMap((moves, vertex) => (moves <= maxDepth ? [vertex] : []));
        expect(new Set([...strategy({ ...space, maxDepth })].map(vertexOf))).toEqual(new Set(near));
      }),
    );
  });
});

test("a tree needs no keys, and may hold equal states", () => {
  const moves = ({ left }, go) => left > 0 && [go({ left: left - 1 }), go({ left: left - 1 })];
  expect([...depthFirst({ start: { left: 2 }, moves, tree: true })].map(({ left }) => left)).toEqual([
    2, 1, 0, 0, 1, 0, 0,
  ]);
});

test("a path may be far longer than the call stack", () => {
  expect(depthFirst(countUp).find((n) => n === 100_000).path.length).toBe(100_001);
});

test("remembering spares iterative deepening the repeated paths", () => {
  const lattice = { start: 0, moves: (cell, go) => [go(cell + 1), go(cell + 100)] };
  const [forgetful, remembering] = [false, true].map((remember) => {
    const search = iterativeDeepening({ ...lattice, remember });
    expect(search.find((cell) => cell === 606).cost).toBe(12);
    return search.stats.states;
  });
  expect(forgetful).toBeGreaterThan(10 * remembering);
});
