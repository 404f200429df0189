import { expect, test } from "vitest";
import {
  aStar,
  bidirectionalCheapestFirst,
  cheapestFirst,
  cheapestPaths,
  depthFirst,
  Frontier,
  idaStar,
  maximize,
} from "../index.ts";

const line = (cost) => ({ start: 0, moves: (n, go) => n < 10 && go(n + 1, cost) });
const isEnd = (n) => n === 10;

test.each([
  ["aStar", (space) => aStar(space).find(isEnd)],
  ["idaStar", (space) => idaStar(space).find(isEnd)],
  ["cheapestPaths", (space) => cheapestPaths(space, isEnd).next().value],
])("%s refuses an estimate above the rest of its path, unless by rounding", (_name, find) => {
  const tooHigh = { ...line(1), estimate: (n) => (n === 4 ? 7 : 0) };
  expect(() => find(tooHigh)).toThrow("State 4 has the estimate 7, but a path from it to a goal costs 6");
  expect(find({ ...line(0.1), estimate: (n) => (10 - n) / 10 }).cost).toBeCloseTo(1);
});

test("`maximize` refuses a bound below a value further on", () => {
  const space = { ...line(1), value: (n) => n, bound: (n) => (n === 2 ? 5 : 10) };
  expect(() => maximize(space)).toThrow("value 6, above the bound of 5 of the earlier state 2");
});

test("all the work of aStar's `costTo` is in `stats` and within `limit`", () => {
  let calls = 0;
  const moves = (n, go) => [calls++, go(n + 1), go(n - 1)];
  const space = { start: 0, moves, estimate: (n) => Math.abs(49 - n) };
  const tight = aStar({ ...space, limit: 60 });
  expect(() => tight.costTo(49)).toThrow("limit of 60 states");
  expect(() => tight.find(() => true)).toThrow("limit of 60 states");
  expect(tight.stats).toMatchObject({ states: 60, expanded: calls });
  expect(aStar({ ...space, limit: 200 }).costTo(49)).toBe(49);
});

test("a cost that may have been rounded is refused", () => {
  const space = line(2 ** 50 + 1);
  const movesBack = (n, go) => n > 0 && go(n - 1, 2 ** 50 + 1);
  expect(cheapestFirst(space).costTo(7)).toBe(7 * 2 ** 50 + 7);
  expect(() => cheapestFirst(space).costTo(9)).toThrow("2^53");
  expect(() => cheapestFirst({ ...space, size: 11 }).costTo(9)).toThrow("2^53");
  expect(() => depthFirst(space).find(isEnd)).toThrow("2^53");
  expect(() => bidirectionalCheapestFirst({ ...space, goal: 10, movesBack }).find()).toThrow("2^53");
});

test("text is not taken for a cost, a range or an integer state", () => {
  const moves = (_n, go) => [go(1, 2), go(1, "3")];
  expect(() => cheapestFirst({ start: 0, size: 2, moves }).costTo(1)).toThrow('costs "3"');
  expect(() => cheapestFirst(line(1)).find(isEnd, { max: "3" })).toThrow("must be numbers");
  expect(() => new Frontier({ size: 9, start: 0 }).add("7")).toThrow('State "7"');
  expect(() => new Frontier({ size: 2 ** 31, start: 0 })).toThrow("below 2^31");
});
