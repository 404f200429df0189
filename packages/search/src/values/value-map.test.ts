import { inspect } from "node:util";
import { BitSet } from "@switchback/bitset";
import { parseGrid } from "@switchback/grid";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ValueMap, ValueSet } from "../index.ts";
import { canonical, reordered, values } from "../values.fixture.ts";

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

test("values are compared where generated code is forbidden", () => {
  const forbidden = vi.fn(function refuse() {
    throw new EvalError("forbidden");
  });
  vi.stubGlobal("Function", forbidden);
  const set = new ValueSet(Array.from({ length: 999 }, (_, n) => ({ tens: n % 10, sevens: n % 7 })));
  vi.unstubAllGlobals();
  expect([forbidden.mock.calls.length, set.size, [...set][69]]).toEqual([1, 70, { tens: 9, sevens: 6 }]);
});
