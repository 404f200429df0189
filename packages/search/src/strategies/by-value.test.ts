import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as exported from "../index.ts";
import { canonical, reordered, values } from "../values.fixture.ts";

const search = { ...exported };
const text = (found) => found && { cost: found.cost ?? found.value, path: found.path.map(canonical) };
const first = (strategy, more) => (space, isGoal) => text(search[strategy]({ ...space, ...more }).find(isGoal));
const everyState = (strategy) => (space) => Array.from(search[strategy](space), canonical);

const RUNS = {
  breadthFirst: everyState("breadthFirst"),
  cheapestFirst: everyState("cheapestFirst"),
  depthFirst: everyState("depthFirst"),
  aStar: first("aStar"),
  iterativeDeepening: first("iterativeDeepening", { remember: true }),
  idaStar: first("idaStar", { remember: true }),
  bidirectionalBreadthFirst: first("bidirectionalBreadthFirst"),
  bidirectionalCheapestFirst: first("bidirectionalCheapestFirst"),
  allShortestPaths: (space, isGoal) => {
    const { cost, count, states } = search.allShortestPaths(space, isGoal) ?? {};
    return [cost, count, states?.map(canonical)];
  },
  countPaths: (space, isGoal) => search.countPaths({ ...space, moves: space.movesOnward }, isGoal),
  cheapestPaths: (space, isGoal) => {
    const [best, second] = search.cheapestPaths(space, isGoal);
    return [best?.cost, second?.cost];
  },
  maximize: (space) => text(search.maximize({ ...space, value: (state) => canonical(state).length })),
  findCycle: (space) => {
    const { offset, length, stateAt } = search.findCycle(space);
    return [offset, length, canonical(stateAt(1e9))];
  },
};

/** States in a ring, in which each also leads to some later ones. They are made afresh for every move. */
function ring(states, jump) {
  const numbers = new Map(states.map((state, number) => [canonical(state), number]));
  const numberOf = (state) => numbers.get(canonical(state));
  const at = (number) => reordered(states[(number + 64 * states.length) % states.length]);
  const along = (sign) => (state, go) => {
    for (const step of [1, jump, 2 * jump + 1]) go(at(numberOf(state) + sign * step), 1 + (step % 3));
  };
  return {
    start: states[0],
    goal: states.at(-1),
    moves: along(1),
    movesBack: along(-1),
    movesOnward: (state, go) => along(1)(state, (next) => numberOf(next) > numberOf(state) && go(next)),
    next: (state) => at(numberOf(state) + jump),
  };
}

function expectSameAsWithText(run, states, jump) {
  const space = ring(states, jump);
  const isGoal = (state) => canonical(state) === canonical(space.goal);
  const expected = run({ ...space, key: canonical }, isGoal);
  expect(run(space, isGoal)).toEqual(expected);
  expect(run({ ...space, key: (state) => [state] }, isGoal)).toEqual(expected);
}

describe.each(Object.entries(RUNS))("%s does by value what it does with a canonical string key", (_name, run) => {
  test("on states of every shape", () => {
    const states = values.filter((value) => value !== undefined && !Number.isNaN(value));
    fc.assert(
      fc.property(fc.uniqueArray(states, { minLength: 2, selector: canonical }), fc.nat(5), (states, jump) =>
        expectSameAsWithText(run, states, jump),
      ),
      { seed: 4, numRuns: 40 },
    );
  });

  test.each([
    ["negative", (n) => ({ x: n % 16, y: -n })],
    ["huge", (n) => ({ x: n % 16, y: n * 2 ** 32 })],
    ["fractional", (n) => ({ x: n % 16, y: n / 1024 })],
    ["a long string", (n) => ({ x: n % 16, y: `${"y".repeat(50)}${n}` })],
    ["nested", (n) => ({ x: 0, y: [n] })],
  ])("when a field becomes %s in mid-search", (_kind, later) => {
    const states = Array.from({ length: 330 }, (_, n) => (n < 260 ? { x: n % 16, y: n >> 4 } : later(n)));
    expectSameAsWithText(run, states, 13);
  });
});

describe.each(["breadthFirst", "cheapestFirst", "depthFirst", "idaStar"])("%s", (name) => {
  const inPlace = (at, go) => {
    for (const axis of [0, 1]) {
      at[axis]++;
      if (at[axis] <= 2) go(at);
      at[axis]--;
    }
  };
  const isCorner = ([x, y]) => x === 2 && y === 2;

  test("is right when `moves` changes its state in place", () => {
    const { path } = search[name]({ start: [0, 0], moves: inPlace }).find(isCorner);
    expect(path.map(([x, y]) => x + y)).toEqual([0, 1, 2, 3, 4]);
  });

  test("says so when a state behind a key was changed", () => {
    const space = { start: [0, 0], moves: inPlace, key: (at) => at.toSorted() };
    expect(() => search[name](space).find(isCorner)).toThrow("was changed after it was passed to `go`");
    expect(search[name]({ ...space, copy: (at) => [...at] }).find(isCorner).cost).toBe(4);
  });
});

test("a key past 2^53 gets one warning, which names the state", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const space = { start: 0, moves: (n, go) => n < 9 && go(n + 1), key: (n) => 2 ** 60 + n };
  for (const strategy of [search.breadthFirst, search.cheapestFirst]) strategy(space).find(() => false);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^State 0 has key .* past 2\^53/)]]);
  warn.mockRestore();
});
