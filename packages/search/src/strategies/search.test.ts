import { parseGrid } from "@switchback/grid";
import fc from "fast-check";
import createGraph from "ngraph.graph";
import { aStar as ngraphAStar } from "ngraph.path";
import { describe, expect, test } from "vitest";
import { byCost, byMoves, countUp, distances, graphs, problem, styles, sum } from "../graphs.fixture.ts";
import { bidirectionalCheapestFirst, breadthFirst, cheapestFirst } from "../index.ts";

describe.each([
  ["breadthFirst", breadthFirst, byMoves],
  ["breadthFirst testing on expansion", (space) => breadthFirst({ ...space, testOn: "expansion" }), byMoves],
  ["cheapestFirst", cheapestFirst, byCost],
])("%s", (_name, strategy, price) => {
  test.each(styles)("visits each state once, nearest first, however often it is interrupted: %s", (style) => {
    fc.assert(
      fc.property(graphs(), (graph) => {
        const { space, vertexOf } = problem(graph, style);
        const least = distances(graph, price);
        const search = strategy(space);
        const visited = [];
        for (let [state] = search; state !== undefined; [state] = search) {
          visited.push(vertexOf(state));
          expect([search.cost, search.depth]).toEqual([least[vertexOf(state)], search.pathTo(state).length - 1]);
        }
        const reachable = least.filter(Number.isFinite).sort((a, b) => a - b);
        expect(visited.map((vertex) => least[vertex])).toEqual(reachable);
        const { size } = new Set(visited);
        expect(search.stats).toEqual({ states: size, expanded: size, stored: reachable.length });
      }),
    );
  });

  test.each(styles)("a range yields its states and leaves the rest for later: %s", (style) => {
    fc.assert(
      fc.property(graphs(), fc.nat(3), fc.nat(4), (graph, min, max) => {
        const { space, wrap, vertexOf } = problem(graph, style);
        const least = distances(graph, price);
        const vertices = [...least.keys()];
        const search = strategy(space);
        expect([...search.within({ min, max })].map(vertexOf).sort()).toEqual(
          vertices.filter((at) => least[at] >= min && least[at] <= max),
        );
        expect(vertices.map((at) => search.has(wrap(at)))).toEqual(least.map((cost) => cost <= max));
        expect(vertices.map((at) => search.costTo(wrap(at)) ?? Infinity)).toEqual(least);
      }),
    );
  });

  describe.each([{}, { size: 100 }])("given %o", (facts) => {
    test("find keeps to its range on an endless space", () => {
      const search = strategy({ ...countUp, ...facts });
      expect(search.find((n) => n % 2 === 0, { min: 3 }).state).toBe(4);
      expect(search.find((n) => n === 9, { max: 8 })).toBeUndefined();
      expect(search.depth).toBe(8);
      expect(search.find((n) => n === 9, { max: 9 }).cost).toBe(9);
    });

    test("inside moves, the depth is that of the state being expanded", () => {
      const seen = [];
      const moves = (n, go) => {
        seen.push([n, search.depth]);
        go(2 * n);
        go(2 * n + 1);
      };
      const search = strategy({ ...facts, start: 1, moves });
      search.find((n) => n === 20);
      expect(seen.length).toBeGreaterThan(8);
      expect(seen).toEqual(seen.map(([n]) => [n, Math.floor(Math.log2(n))]));
    });

    test("a search inside moves may call the outer go from its own moves", () => {
      const jumpThree = (from, go) => {
        const moves = (n, step) => (n === from + 3 ? go(n) : step(n + 1));
        strategy({ ...facts, start: from, moves }).find(() => false);
      };
      expect(strategy({ ...facts, start: 0, moves: jumpThree }).pathTo(9)).toEqual([0, 3, 6, 9]);
    });
  });
});

test.each([{}, { size: 100 }])("testing on generation expands no more than the goal's parent, given %o", (facts) => {
  const binary = { ...facts, start: 1, moves: (n, go) => [go(2 * n), go(2 * n + 1)] };
  const [early, late] = [breadthFirst(binary), breadthFirst({ ...binary, testOn: "expansion" })];
  for (const search of [early, late]) expect(search.pathTo(10)).toEqual([1, 2, 5, 10]);
  expect(early.stats).toEqual({ states: 10, expanded: 5, stored: 11 });
  expect(late.stats).toEqual({ states: 10, expanded: 9, stored: 19 });
});

test("fractional costs on larger graphs agree with ngraph.path", () => {
  const edge = fc.tuple(
    fc.nat(59),
    fc.nat(59),
    fc.nat(400).map((eighths) => eighths / 8),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(edge, { minLength: 200, maxLength: 300, selector: ([from, to]) => from * 60 + to }),
      (edges) => {
        const graph = createGraph();
        for (const vertex of [0, 59]) graph.addNode(vertex);
        for (const each of edges) graph.addLink(...each);
        const back = ngraphAStar(graph, { oriented: true, distance: (_from, _to, link) => link.data }).find(0, 59);
        const expected =
          back.length === 0 ? undefined : sum(back.slice(1).map(({ id }, at) => graph.getLink(id, back[at].id).data));
        const moves = (at, go) => edges.map(([from, to, cost]) => from === at && go(to, cost));
        const movesBack = (at, go) => edges.map(([from, to, cost]) => to === at && go(from, cost));
        expect(cheapestFirst({ start: 0, moves }).costTo(59)).toBe(expected);
        expect(cheapestFirst({ start: 0, moves, size: 60 }).costTo(59)).toBe(expected);
        expect(bidirectionalCheapestFirst({ start: 0, goal: 59, moves, movesBack }).find()?.cost).toBe(expected);
      },
    ),
    { numRuns: 20 },
  );
});

test("whole costs add up past 2^31", () => {
  const space = { start: 0, size: 10, maxCost: 2 ** 30, moves: (n, go) => go(n + 1, 2 ** 30) };
  expect(cheapestFirst(space).costTo(9)).toBe(9 * 2 ** 30);
});

test("a result spreads and prints as plain data", () => {
  const found = breadthFirst({ start: 0, moves: (n, go) => go(n + 1, 1, "up") }).find((n) => n === 1);
  expect({ ...found }).toEqual({ state: 1, cost: 1, path: [0, 1], labels: ["up"] });
});

test.each([
  [breadthFirst, {}],
  [breadthFirst, { size: 90_000 }],
  [cheapestFirst, {}],
  [cheapestFirst, { size: 90_000, maxCost: 1 }],
])("%o keeps depths and labels on a grid too large for one page, given %o", (strategy, facts) => {
  const moves = (cell, go) => {
    if (cell % 300 < 299) go(cell + 1, 1, 1);
    if (cell < 89_700) go(cell + 300, 1, 300);
  };
  const distance = (cell) => (cell % 300) + Math.floor(cell / 300);
  const search = strategy({ ...facts, start: 0, moves });
  let wrong = 0;
  for (const cell of search.within({ max: 500 })) wrong += Number(search.depth !== distance(cell));
  const { cost, labels } = search.find((cell) => cell === 89_999);
  for (let cell = 0; cell < 90_000; cell++) wrong += Number(search.costTo(cell) !== distance(cell));
  expect([wrong, cost, sum(labels), search.stats.states]).toEqual([0, 598, 89_999, 90_000]);
});

test.each([breadthFirst, cheapestFirst])("%o answers alike when a grid's moves tell it their size", (strategy) => {
  const moves = parseGrid("..#.\n.#..\n....").moves({ walls: "#" });
  const answers = (space) => {
    const search = strategy(space);
    const costs = [3, 2, 12, -1, 0.5, "3", undefined, [3]].map((state) => search.costTo(state));
    return [costs, search.pathTo(3), search.stats, [...strategy(space)]];
  };
  for (const starts of [[0], [0, 11]]) {
    expect(answers({ starts, moves })).toEqual(answers({ starts, moves: (cell, go) => moves(cell, go) }));
  }
  expect(() => answers({ starts: [-1, 0], moves })).toThrow("-1 is no cell");
});
