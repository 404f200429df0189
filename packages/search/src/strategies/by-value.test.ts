import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as exported from "../index.ts";
import { chooseStore } from "../values/choose-store.ts";
import { reordered, canonical as textOf, values } from "../values.fixture.ts";

/** The texts of the states that `ring` offers, which nothing changes. */
const texts = new Map();
const canonical = (state) => texts.get(state) ?? textOf(state);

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

/** States in a ring, in which each also leads to some later ones. Those have their fields in another order. */
function ring(states, jump) {
  const numbers = new Map(states.map((state, number) => [canonical(state), number]));
  const numberOf = (state) => numbers.get(canonical(state));
  const offered = states.map(reordered);
  texts.clear();
  for (const state of offered) texts.set(state, textOf(state));
  const at = (number) => offered[(number + 64 * states.length) % states.length];
  const along = (sign) => (state, go) => {
    const number = numberOf(state);
    for (const step of [1, jump, 2 * jump + 1]) go(at(number + sign * step), 1 + (step % 3));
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
  const goal = canonical(space.goal);
  const isGoal = (state) => canonical(state) === goal;
  const expected = run({ ...space, key: canonical }, isGoal);
  expect(run(space, isGoal)).toEqual(expected);
  expect(run({ ...space, key: (state) => [state] }, isGoal)).toEqual(expected);
}

const states = values.filter((value) => value !== undefined && !Number.isNaN(value) && value !== 2 ** 53);
const rings = fc.sample(fc.tuple(fc.uniqueArray(states, { minLength: 2, selector: textOf }), fc.nat(5)), {
  seed: 4,
  numRuns: 15,
});

describe.each(Object.entries(RUNS))("%s does by value what it does with a canonical string key", (_name, run) => {
  test("on states of every shape", () => {
    for (const [states, jump] of rings) expectSameAsWithText(run, states, jump);
  });

  test.each([
    ["negative", (n) => ({ x: n % 16, y: -n })],
    ["huge", (n) => ({ x: n % 16, y: n * 2 ** 32 })],
    ["fractional", (n) => ({ x: n % 16, y: n / 1024 })],
    ["a long string", (n) => ({ x: n % 16, y: `${"y".repeat(50)}${n}` })],
    ["an array with an added field", (n) => ({ x: 0, y: Object.assign([0], { [-1]: n }) })],
    ["nested", (n) => ({ x: 0, y: [n] })],
  ])("when a field becomes %s in mid-search", (_kind, later) => {
    const states = Array.from({ length: 290 }, (_, n) => (n < 260 ? { x: n % 16, y: n >> 4 } : later(n)));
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

  test.each([0, "start", null])("copies a scratch array when the start is %o", (start) => {
    const scratch = [0, 0];
    const moves = (at, go) => (at === start ? go(scratch.fill(0)) : inPlace(Object.assign(scratch, at), go));
    for (const facts of [{}, { index: () => new Map() }]) {
      const { path } = search[name]({ ...facts, start, moves }).find((at) => at !== start && isCorner(at));
      expect(path.slice(1).map(([x, y]) => x + y)).toEqual([0, 1, 2, 3, 4]);
    }
  });

  test("is right when the goal test changes or keeps its state", () => {
    const tested = [];
    const moves = (at, go) => go(Object.assign(at, [at[0] + 1]));
    const isGoal = (at) => tested.push(at) && at.reverse()[1] === 3;
    expect(search[name]({ start: [0, 9], moves, limit: 99 }).find(isGoal).cost).toBe(3);
    expect(tested.every(([nine]) => nine === 9)).toBe(true);
  });

  test("says so when a state behind a key is first changed deep in the search", () => {
    const moves = (at, go) => (at[0] < 50 ? go([at[0] + 1]) : [at[0]++, go(at), at[0]--]);
    const space = { start: [0], moves, key: (at) => at.join(), limit: 9999 };
    expect(() => search[name](space).find(([n]) => n === 53)).toThrow("was changed after it was passed to `go`");
  });

  test.each([2, 20, 1500])("says so when an inner array that states share is changed at state %i", (when) => {
    const moves = ({ n, inner }, go) => {
      const shared = [...inner];
      go({ n: n + 1, inner: shared });
      if (n === when) shared[0]++;
    };
    const space = { start: { n: 0, inner: [0] }, moves, key: ({ n, inner }) => `${n} ${inner}` };
    // The estimate lets IDA* end in one pass.
    const run = search[name]({ ...space, estimate: ({ n }) => Math.max(when + 3 - n, 0), limit: when + 3 });
    expect(() => run.find(() => false)).toThrow("was changed after it was passed to `go`");
  });

  test.each([0, 1500])("refuses a key that may have been rounded, from state %i on", (when) => {
    const space = { start: 0, moves: (n, go) => go(n + 1), estimate: (n) => Math.max(when - n, 0), limit: 9999 };
    const key = (n) => (n < when ? n : 2 ** 60 + n);
    expect(() => search[name]({ ...space, key }).find(() => false)).toThrow(
      new RegExp(`^State ${when} has key .* past 2\\^53`),
    );
  });

  test.each([
    ["an array", (at) => at.toSorted()],
    ["a string", (at) => at.join()],
    ["a number", ([x, y]) => 3 * x + y],
  ])("says so when a state was changed behind a key that is %s", (_kind, key) => {
    const space = { start: [0, 0], moves: inPlace, key };
    expect(() => search[name](space).find(isCorner)).toThrow("was changed after it was passed to `go`");
    expect(search[name]({ ...space, copy: (at) => [...at] }).find(isCorner).cost).toBe(4);
  });
});

test("a number past 2^53 is refused as a state or key, where an array or a bigint tells the states apart", () => {
  const space = { start: { a: 1, b: 0 }, moves: ({ a, b }, go) => b < 4 && go({ a, b: b + 1 }) };
  const count = (key) => [...search.breadthFirst({ ...space, key })].length;
  expect(() => count(({ a, b }) => a * 2 ** 60 + b)).toThrow("past 2^53");
  expect([count(({ a, b }) => [a, b]), count(({ a, b }) => (BigInt(a) << 60n) + BigInt(b))]).toEqual([5, 5]);
  expect(() => [...search.breadthFirst({ start: 2 ** 53 - 2, moves: (n, go) => go(n + 1) })]).toThrow("past 2^53");
});

test("a state that was changed into a later one is noticed, also once some state has been numbered again", () => {
  const store = chooseStore({ key: String });
  const [once, twice] = [[1], [2]];
  expect([store.add(once), store.add(twice), store.renumber(twice), store.renumber(twice)]).toEqual([0, 1, 2, 3]);
  for (const number of [1, 2, 3]) store.checkUnchanged(number, twice);
  once[0] = 2;
  expect(() => store.checkUnchanged(0, once)).toThrow("was changed");
});
