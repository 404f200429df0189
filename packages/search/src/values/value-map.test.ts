import { inspect } from "node:util";
import { BitSet } from "@switchback/bitset";
import { Grid, parseGrid } from "@switchback/grid";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Counter, ValueMap, ValueSet } from "../index.ts";
import { canonical, oddValues, reordered, values } from "../values.fixture.ts";
import { ValueTable } from "./value-table.ts";

const contents = (map) => Array.from(map, ([key, value]) => [canonical(key), value]);

test("a ValueMap does what a Map does with each key's canonical text", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("set", "set", "get", "has", "delete"), fc.nat(), fc.boolean()), {
    minLength: 100,
  });
  fc.assert(
    fc.property(fc.array(values, { minLength: 8, maxLength: 30 }), steps, (keys, steps) => {
      const [map, model] = [new ValueMap(), new Map()];
      for (const [time, [verb, which, isReordered]] of steps.entries()) {
        const key = keys[which % keys.length];
        const result = map[verb](isReordered ? reordered(key) : key, time);
        const expected = model[verb](canonical(key), time);
        expect(result).toBe(verb === "set" ? map : expected);
      }
      expect([map.size, contents(map)]).toEqual([model.size, [...model]]);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test.each([
  ["arrays", (parts) => parts],
  ["objects", ([a, b, c]) => ({ a, b, c })],
])("flat %s are told apart in the hash table, in the box, and around its edges", (_kind, shape) => {
  const odd = ["a", "b", true, false, null, undefined, 0.5, -0, 2 ** 30, -(2 ** 30), 2 ** 30 - 1, 1n, [1]];
  const [map, model] = [new ValueMap(), new Map()];
  let bits = 1;
  const below = (bound) => {
    bits = (bits * 48_271) % 2_147_483_647;
    return bits % bound;
  };
  for (let time = 0; time < 20_000; time++) {
    const parts = [below(3 + (time >> 10)), -below(4 + (time >> 11)), time < 6000 ? "a" : odd[below(2)]];
    const verb = ["set", "get", "get", "get", "delete"][below(5)];
    if (below(8) === 0 && (verb !== "set" || time > 16_000)) parts[below(3)] = odd[below(odd.length)];
    const key = shape(parts);
    const [result, expected] = [map[verb](key, time), model[verb](canonical(key), time)];
    if (verb !== "set" && result !== expected) expect.fail(`${verb} ${canonical(key)} gave ${result}`);
  }
  expect(contents(map)).toEqual([...model]);
});

test("keys stay distinct while their fields outgrow the dense storage, and then change shape", () => {
  const stages = [
    (n) => ({ x: n % 40, y: Math.floor(n / 40) }),
    (n) => ({ y: -n % 50, x: Math.floor(n / 30) }),
    (n) => ({ x: n % 40, y: (n % 7) * 2 ** 28 }),
    (n) => ({ x: n % 40, y: n % 3 ? `${n % 20}` : n / 2 }),
    (n) => (n % 2 ? { x: n % 40, y: 1, z: undefined } : [n % 40, 1]),
    (n) => ({ x: n % 40, y: Math.floor(n / 40) }),
  ];
  const [map, model] = [new ValueMap(), new Map()];
  for (const keyOf of stages) {
    for (let n = 0; n < 2000; n++) {
      const key = keyOf(n);
      if (map.get(key) !== model.get(canonical(key))) expect.fail(`${canonical(key)} has the wrong value`);
      map.set(key, n);
      model.set(canonical(key), n);
    }
  }
  expect(contents(map)).toEqual([...model]);
});

test("a loop sees additions, deletions and clearing as a Map's does, also while deleted entries are dropped", () => {
  const churn = (map, wrap) => {
    for (let n = 0; n < 3000; n++) map.set(wrap(n), n);
    const seen = [];
    for (const [, n] of map) {
      seen.push(n);
      map.delete(wrap(n));
      map.delete(wrap(n + 2));
      if (n % 3 === 0 && n < 9000) map.set(wrap(n + 3000), n + 3000);
      if (n === 6000) map.clear();
      if (n === 6000) map.set(wrap(7), 7);
    }
    return seen;
  };
  expect(churn(new ValueMap(), (n) => [n])).toEqual(churn(new Map(), (n) => n));
});

test("changing a key after it was stored, or one that a loop gave, changes nothing", () => {
  const [grid, bits, list] = [parseGrid("ab"), new BitSet().add(3), [1]];
  const set = new ValueSet([{ grid, bits, list }]);
  for (const each of [{ grid, bits, list }, ...set]) {
    each.grid.set(0, "z");
    each.bits.add(4);
    each.list.push(2);
  }
  expect(set.has({ grid, bits, list })).toBe(false);
  expect(set.has({ grid: parseGrid("ab"), bits: new BitSet([3]), list: [1] })).toBe(true);
});

test("a ValueSet has the verbs of a Set", () => {
  const set = new ValueSet([[1, 2], [0], [1, 2], [-0], ["0"]]);
  expect([set.size, set.delete([0]), set.delete([0]), set.add([0]).has([0])]).toEqual([3, true, false, true]);
  const expected = [[1, 2], ["0"], [0]];
  const visited = [];
  set.forEach((value, same, itself) => void visited.push([value, same, itself]));
  expect(visited).toEqual(expected.map((value) => [value, value, set]));
  expect([[...set.keys()], [...set.values()]]).toEqual([expected, expected]);
  expect([...set.entries()]).toEqual(expected.map((value) => [value, value]));
  expect(inspect(set)).toContain("[ 1, 2 ]");
  set.clear();
  expect([set.size, set.has([0])]).toEqual([0, false]);
});

test("a ValueSet holds more than the 2^24 entries of a Set", () => {
  const set = new ValueSet();
  for (let n = 0; n <= 2 ** 24; n++) set.add(n);
  expect([set.size, set.has(2 ** 24), set.has(2 ** 24 + 1)]).toEqual([2 ** 24 + 1, true, false]);
});

test("what is no value is refused by name, and leaves the set as it was", () => {
  class Robot {}
  const set = new ValueSet([{}]);
  expect(() => set.add([new Robot()])).toThrow("an instance of Robot");
  expect(() => set.has(new Map())).toThrow("an instance of Map");
  expect([...set]).toEqual([{}]);
});

test("a value with a part that would be dropped is refused by that part's name", async () => {
  // Only so many tables check their first values, so this needs a module that has made none.
  const { ValueTable } = await import("./value-table.ts?fresh");
  for (const [value, name] of fc.sample(fc.noBias(oddValues), { seed: 4, numRuns: 150 })) {
    const table = new ValueTable();
    expect([table.add([1, 2]), table.add({ x: 1 })]).toEqual([0, 1]);
    expect(() => table.add(value)).toThrow(name);
  }
});

test("a match is refused wherever it comes, and other extra fields when they keep coming", () => {
  const set = new ValueSet(Array.from({ length: 200 }, (_, n) => [n]));
  expect(() => set.add(/b/.exec("ab"))).toThrow("the extra field `index`");
  const tagged = Array.from({ length: 1024 }, (_, tag) => Object.assign([0], { tag }));
  expect(() => tagged.map((each) => set.add(each))).toThrow("the extra field `tag`");
});

test("a name that every object inherits is no field", () => {
  Object.prototype.log = () => {};
  onTestFinished(() => delete Object.prototype.log);
  const set = new ValueSet();
  for (let n = 0; n < 3000; n++) set.add({ x: n, y: n }).add({ x: n });
  delete Object.prototype.log;
  expect(set.size).toBe(6000);
});

test.each([
  ["bigints that differ above 64 bits", (n) => BigInt(n - 150) << 64n, (key) => BigInt.asUintN(64, key)],
  ["strings too long to be hashed", (n) => `${n}`.padStart(16_384), (key) => key.length],
])("%s are not left to a Map's hash", (_kind, keyOf, hashInV8) => {
  const collisions = new Map();
  const { set } = Map.prototype;
  const spy = vi.spyOn(Map.prototype, "set").mockImplementation(function (key, value) {
    if (typeof key === typeof keyOf(0)) set.call(collisions, this, [...(collisions.get(this) ?? []), hashInV8(key)]);
    return set.call(this, key, value);
  });
  const map = new ValueMap(Array.from({ length: 300 }, (_, n) => [keyOf(n), n]));
  spy.mockRestore();
  const repeats = Array.from(collisions.values(), (hashes) => hashes.length - new Set(hashes).size);
  expect(Math.max(...repeats)).toBeLessThan(64);
  expect([0, 63, 64, 299, 300].map((n) => map.get(keyOf(n)))).toEqual([0, 63, 64, 299, undefined]);
});

test("a large grid is stored once for all the keys that hold it, and a change to it is seen", () => {
  const [grid, table] = [new Grid(141, 141), new ValueTable()];
  for (let n = 0; n < 1000; n++) table.add([grid, n]);
  expect(table.bytes).toBeLessThan(3 * grid.size);
  grid.set(9999, "é");
  expect([table.find([grid, 7]), table.add([grid, 7]), table.stateOf(1000)[0].at(9999)]).toEqual([-1, 1000, "é"]);
  grid.set(9999, ".");
  expect(table.find([grid, 7])).toBe(7);
});

test("a Counter counts by value, from 0", () => {
  const counter = new Counter([[1, 2], "a", [1, 2]]);
  expect([counter.get([1, 2]), counter.get([2, 1]), counter.has([2, 1]), counter.size]).toEqual([2, 0, false, 2]);
  counter.add({ x: 1 }).add("a", 4).add([1, 2], -1);
  expect([...counter]).toEqual([
    [[1, 2], 1],
    ["a", 5],
    [{ x: 1 }, 1],
  ]);
  expect(counter.mostCommon().map(([key]) => key)).toEqual(["a", [1, 2], { x: 1 }]);
  expect([counter.delete("a"), counter.get("a"), counter.add("a").get("a")]).toEqual([true, 0, 1]);
  for (const amount of ["1", NaN, 1n]) expect(() => counter.add("a", amount)).toThrow("must be a number");
});

test("values are compared where generated code is forbidden", () => {
  const forbidden = vi.fn(function refuse() {
    throw new EvalError("forbidden");
  });
  vi.stubGlobal("Function", forbidden);
  const set = new ValueSet(Array.from({ length: 999 }, (_, n) => ({ tens: n % 10, sevens: n % 7 })));
  vi.unstubAllGlobals();
  expect([forbidden.mock.calls.length, set.size, [...set][69]]).toEqual([1, 70, { tens: 9, sevens: 6 }]);
});
