import { describe, expect, test } from "vitest";
import { countUp } from "../graphs.fixture.ts";
import * as exported from "../index.ts";

const search = { ...exported };
const never = () => false;
const farEnd = { goal: 999_999, movesBack: (n, go) => go(n - 1) };
const resumable = ["breadthFirst", "cheapestFirst", "aStar", "depthFirst", "iterativeDeepening", "idaStar"];
const twoWay = ["bidirectionalBreadthFirst", "bidirectionalCheapestFirst"];
const sizes = [{}, { size: 1_000_000 }];

function running(name, space) {
  return () => search[name]({ ...farEnd, ...space }, never)?.find(never);
}

describe.each([...resumable, ...twoWay, "countPaths", "allShortestPaths"])("%s", (name) => {
  test.each(sizes)("throws at the limit, with progress on the way, given %o", (facts) => {
    const reports = [];
    const run = running(name, { ...countUp, ...facts, limit: 10_000, progress: ({ states }) => reports.push(states) });
    expect(run).toThrow(expect.objectContaining({ code: "WORK_LIMIT" }));
    expect(reports).toEqual([4096, 8192, 10_000]);
  });

  test.each([1_000_000, -1, 0.5, NaN, "7", [7]])("names a state whose key, %o, is outside size", (bad) => {
    const named = `State ${typeof bad === "number" ? bad : JSON.stringify(bad)} has key`;
    expect(running(name, { start: 7, size: 1_000_000, moves: (_n, go) => go(bad) })).toThrow(named);
    expect(running(name, { start: bad, size: 1_000_000, moves: never })).toThrow(named);
  });

  test.each([-1, NaN])("names the states of a move that costs %d, even to a known state", (cost) => {
    for (const facts of sizes) {
      const moves = (n, go) => (n === 5 ? go(0, cost) : go(n + 1));
      expect(running(name, { ...facts, start: 0, moves })).toThrow(`The move from 5 to 0 costs ${cost}`);
    }
  });

  test.each([3, 1.5])("refuses a cost of %d when maxCost is 2", (cost) => {
    for (const facts of sizes) {
      expect(running(name, { ...facts, start: 0, maxCost: 2, moves: (n, go) => go(n + 1, cost) })).toThrow("maxCost 2");
    }
  });

  test("names a state or a key that cannot be compared", () => {
    expect(running(name, { start: { x: new Set([1]) }, moves: never })).toThrow(
      '{"x":[1]} is or holds an instance of Set',
    );
    expect(running(name, { start: 4, key: (n) => new Date(n), moves: never })).toThrow("an instance of Date");
    expect(running(name, { start: [0], moves: (_at, go) => go([never]) })).toThrow("is or holds a function");
    expect(running(name, { start: [0], moves: (_at, go) => go(undefined) })).toThrow("has key undefined");
    expect(running(name, { start: new Set([1n]), key: () => {}, moves: never })).toThrow('["1n"] has key undefined');
  });

  test("refuses moves that are returned instead of passed to go", () => {
    expect(running(name, { start: 0, moves: (n) => [n + 1] })).toThrow("`moves` must pass each successor");
  });

  test("refuses a description with no start, or with a bad number", () => {
    expect(running(name, { moves: never })).toThrow("either `start` or `starts`");
    expect(running(name, { ...countUp, limit: -1 })).toThrow("`limit` must be");
    expect(running(name, { ...countUp, size: 1.5 })).toThrow("`size` must be");
  });
});

describe.each([...resumable, ...twoWay])("%s", (name) => {
  test.each(sizes)("never turns an error into no path, given %o", (facts) => {
    const failing = (n, go) => (n === 3 ? go(4, -1) : go(n + 1));
    for (const space of [{ limit: 5 }, { moves: failing }]) {
      const stopped = search[name]({ ...countUp, ...farEnd, ...facts, ...space });
      for (let attempt = 0; attempt < 3; attempt++) expect(() => stopped.find(never)).toThrow(/limit|costs -1/);
    }
  });

  test.each(sizes)("finds nothing with no starts, or behind an infinite cost, given %o", (facts) => {
    const isGoal = (n) => n === 999_999;
    const walled = { ...farEnd, ...facts, moves: (_n, go) => go(999_999, Infinity), movesBack: never };
    expect(search[name]({ ...walled, starts: [] }).find(isGoal)).toBeUndefined();
    expect(search[name]({ ...walled, start: 0 }).find(isGoal)).toBeUndefined();
  });
});

test.each(["breadthFirst", "cheapestFirst", "depthFirst"])("%s may use up its limit exactly", (name) => {
  for (const facts of sizes) {
    const reports = [];
    const space = {
      ...facts,
      start: 0,
      moves: (n, go) => go((n + 1) % 5),
      limit: 5,
      progress: (stats) => reports.push(stats),
    };
    expect([...search[name](space)]).toEqual([0, 1, 2, 3, 4]);
    expect(reports).toEqual([{ states: 5, expanded: 5, stored: 5 }]);
  }
});

test.each(["aStar", "idaStar"])("%s names a state with a bad estimate", (name) => {
  expect(running(name, { ...countUp, estimate: (n) => (n === 2 ? NaN : 0) })).toThrow("State 2 has the estimate NaN");
});

test.each(twoWay)("%s reports a backward move that has no forward one", (name) => {
  const space = { start: 0, goal: 9, moves: (n, go) => go(n + 1), movesBack: (n, go) => go(n - 4) };
  expect(() => search[name](space).find()).toThrow("but no move leads the other way");
  expect(() => search[name]({ ...space, movesBack: undefined })).toThrow("needs `movesBack`");
});

test("a state that refers to itself is still named", () => {
  const node = { name: "loop" };
  node.self = node;
  expect(running("breadthFirst", { start: node, moves: never })).toThrow("{ name, self } is circular");
});
