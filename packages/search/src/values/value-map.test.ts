import { inspect } from "node:util";
import { BitSet } from "@switchback/bitset";
import { Grid, parseGrid } from "@switchback/grid";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Counter, DenseIndex, ValueMap, ValueSet } from "../index.ts";
import { canonical, oddValues, reordered, values, valuesWithExtras } from "../values.fixture.ts";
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
    { seed: 4, numRuns: 60 },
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

const pairs = (count) => Array.from({ length: count }, (_, n) => [n % 50, Math.floor(n / 50)]);

test.each([0, 20, 3000])("what is no value is refused by name after %i other values", (count) => {
  const set = new ValueSet(pairs(count));
  for (const [value, name] of fc.sample(fc.noBias(oddValues), { seed: 4, numRuns: 150 })) {
    expect(() => set.has(value)).toThrow(name);
    expect(() => set.add(value)).toThrow(name);
  }
  expect(set.size).toBe(count);
});

test.each([0, 20, 3000])("a field beside an array's items tells members apart after %i other arrays", (count) => {
  for (const items of [[99], [99, 99], Array(300).fill(99)]) {
    const set = new ValueSet(pairs(count));
    const marked = (mark) => Object.assign([...items], { [-1]: mark });
    set.add(marked(1)).add(marked(2)).add(marked(1));
    expect([set.size - count, set.has(marked(2)), set.has(marked(3)), set.has(items)]).toEqual([2, true, false, false]);
    expect([...set].slice(count).map((member) => member[-1])).toEqual([1, 2]);
  }
});

test.each([0, 300])("holes and added fields count among %i plain pairs, in any number of tables", (count) => {
  const steps = fc.array(fc.tuple(fc.constantFrom("set", "get", "get", "delete"), valuesWithExtras), { minLength: 5 });
  const plain = pairs(count).map((pair) => [pair, -1]);
  const plainTexts = contents(plain);
  fc.assert(
    fc.property(steps, (steps) => {
      const [map, model] = [new ValueMap(plain), new Map(plainTexts)];
      for (const [time, [verb, key]] of steps.entries()) {
        // A plain pair comes between, so that the next key meets the generated shortcut.
        map.has([0, 0]);
        const expected = model[verb](canonical(key), time);
        expect(map[verb](key, time)).toBe(verb === "set" ? map : expected);
      }
      expect(contents(map).join("\n")).toBe([...model].join("\n"));
    }),
    { seed: 4, numRuns: count === 0 ? 300 : 50 },
  );
});

test.each([0, 3000])("what structuredClone leaves out is no part of a value, after %i others", (count) => {
  const originals = [
    { x: 1, [Symbol("mark")]: 3 },
    Object.defineProperty({ x: 2 }, "hidden", { value: 3 }),
    Object.assign(Object.create(null), { x: 3 }),
    Object.assign([1, 99], { [Symbol("mark")]: 3 }),
    Object.assign(new Uint8Array(2), { tag: 3 }),
    Buffer.from("ab"),
  ];
  const set = new ValueSet([...Array.from({ length: count }, (_, y) => ({ x: -1 - y })), ...originals]);
  const clones = originals.map((value) => structuredClone(value));
  expect(clones.map((clone) => set.has(clone))).not.toContain(false);
  expect([...set].slice(count)).toStrictEqual(clones);
});

test("a DenseIndex changes no key or value", () => {
  const index = new DenseIndex(4);
  index.set(1, 2 ** 31 - 2);
  expect([1, "1", 1n, "length"].map((key) => index.get(key))).toEqual([2 ** 31 - 2, undefined, undefined, undefined]);
  for (const key of ["1", 1n]) expect(() => index.set(key, 0)).toThrow("not a whole number below size 4");
  for (const value of [-1, 1.5, 2 ** 31 - 1, "1", NaN])
    expect(() => index.set(1, value)).toThrow("holds whole numbers");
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

test("a Counter takes over the counts of a Counter or a map", () => {
  expect(new Counter(new Counter("aab")).get("a")).toBe(2);
  expect(new Counter(new Map([["a", 2]])).get("a")).toBe(2);
  expect(new Counter(new Map().set([1], 2).set([1], 3)).get([1])).toBe(5);
  expect(() => new Counter(new Map([["a", undefined]]))).toThrow("must be a number, not undefined");
});

test("a Counter refuses a bigint by that name, and a count that would be rounded", () => {
  const counter = new Counter().add("a", 2 ** 53 - 1).add("a");
  expect(() => counter.add("a", 3n)).toThrow("not the bigint 3n");
  expect(() => counter.set("a", "3")).toThrow("must be a number");
  expect(() => counter.add("a")).toThrow("would be rounded");
  expect(counter.add("a", 2).get("a")).toBe(2 ** 53 + 2);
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
