import { BitSet } from "@switchback/bitset";
import { Grid } from "@switchback/grid";
import { expect, test } from "vitest";
import { ParseError, parallel } from "./index.ts";
import { pack, unpack } from "./parcel.ts";

const multiples = parallel((factor, n) => (n > 0 && n % factor === 0 ? n : 0));

test("without the runner, it is the plain loop", () => {
  expect([multiples.find(7), multiples.find(7, 7), multiples.find(7, 0)]).toEqual([7, undefined, undefined]);
  expect(multiples.map(2, 5)).toEqual([0, 0, 2, 0, 4]);
});

test.each([-1, 1.5, Number.NaN, Infinity, undefined])("%s is no count for `map`", (count) => {
  expect(() => multiples.map(2, count)).toThrow("whole number");
});

test("an exception names its index, and keeps its class", () => {
  const thrower = parallel((thrown, n) => {
    if (n === 3) throw thrown ?? new ParseError("bad");
  });
  expect(() => thrower.find("text")).toThrow("at index 3: text");
  expect(() => thrower.find(undefined)).toThrow(
    expect.objectContaining({ code: "BAD_INPUT", message: "at index 3: bad" }),
  );
});

test("`find` refuses an async task, whose promises would all count as true", () => {
  expect(() => parallel(async (_, n) => n === 77).find(null)).toThrow("async task");
});

test.each([
  [() => 1, "data, a function"],
  [{ rules: [1, { apply() {} }] }, "data.rules[1].apply, a function"],
  [{ machine: new (class Machine {})() }, "data.machine, a Machine"],
  [new Map([["key", Symbol()]]), "data[0][1], a symbol"],
  [[Buffer.from("a")], "data[0], a Buffer"],
  [new (class Maze extends Grid {})(1, 1), "data, a Maze"],
])("data that cannot be copied is named", (data, name) => {
  expect(() => pack(data)).toThrow(name.replace(", a", " is a"));
});

test("grids and bit sets arrive as themselves, wherever they are, through cycles too", () => {
  const [grid, bits] = [new Grid(2, 1, "#"), new BitSet([3, 70])];
  const sent = {
    list: [grid],
    map: new Map([[bits, grid]]),
    set: new Set([1, bits]),
    words: new Int32Array([1]),
    big: 1n,
  };
  sent.self = sent;
  const { list, map, set, self, words } = unpack(structuredClone(pack(sent)));
  expect([list[0].rows(), [...[...set][1]], words]).toEqual([["##"], [3, 70], sent.words]);
  expect(map.get([...set][1])).toBe(list[0]);
  expect(self.list).toBe(list);
  expect(unpack(structuredClone(pack(grid)))).toBeInstanceOf(Grid);
});
