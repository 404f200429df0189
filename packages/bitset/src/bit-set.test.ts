import fc from "fast-check";
import { TypedFastBitSet } from "typedfastbitset";
import { expect, test } from "vitest";
import { BitSet } from "./index.ts";

fc.configureGlobal({ seed: 4, numRuns: 300 });

const member = fc.oneof(fc.nat(70), fc.nat(2000), fc.constantFrom(31, 32, 52, 53, 63, 64));
const members = fc.uniqueArray(member, { maxLength: 12 });
const rising = (numbers) => [...numbers].sort((a, b) => a - b);

/** Two lists that often overlap, contain each other or are equal. */
const pairs = members.chain((all) => fc.tuple(fc.subarray(all), fc.subarray(all)));

test("any series of changes leaves the same members as in a Set", () => {
  const verbs = fc.constantFrom("add", "delete", "toggle", "testAndSet", "has");
  fc.assert(
    fc.property(fc.array(fc.tuple(verbs, member), { size: "large" }), (changes) => {
      const [bits, model] = [new BitSet(), new Set()];
      for (const [verb, number] of changes) {
        const had = model.has(number);
        expect(bits[verb](number)).toBe(verb === "add" || verb === "toggle" ? bits : had);
        if (verb === "delete" || (verb === "toggle" && had)) model.delete(number);
        else if (verb !== "has") model.add(number);
      }
      const visited = [];
      bits.forEach((number) => {
        visited.push(number);
      });
      expect([[...bits], visited, bits.size]).toEqual([rising(model), rising(model), model.size]);
      bits.clear();
      expect([...bits]).toEqual([]);
    }),
    { numRuns: 100 },
  );
});

test.each([
  ["union", "addAll", "new_union"],
  ["intersection", "retainAll", "new_intersection"],
  ["difference", "deleteAll", "new_difference"],
  ["symmetricDifference", "toggleAll", "new_change"],
])("%s and %s agree with typedfastbitset", (copying, inPlace, theirs) => {
  fc.assert(
    fc.property(pairs, ([one, other]) => {
      const expected = new TypedFastBitSet(one)[theirs](new TypedFastBitSet(other)).array();
      const [left, right] = [new BitSet(one), new BitSet(other)];
      expect([...left[copying](right)]).toEqual(expected);
      expect([...left]).toEqual(rising(one));
      expect(left[inPlace](right)).toBe(left);
      expect([[...left], [...right]]).toEqual([expected, rising(other)]);
    }),
  );
});

test("comparisons and keys depend on the members, not on the capacity", () => {
  fc.assert(
    fc.property(pairs, fc.nat(3000), ([one, other], capacity) => {
      const [left, right] = [BitSet.withCapacity(capacity).addAll(new BitSet(one)), new BitSet(other)];
      const shared = one.filter((number) => other.includes(number)).length;
      const equal = shared === one.length && shared === other.length;
      expect(left.intersectionSize(right)).toBe(shared);
      expect(left.isDisjointFrom(right)).toBe(shared === 0);
      expect(left.isSubsetOf(right)).toBe(shared === one.length);
      expect(left.isSupersetOf(right)).toBe(shared === other.length);
      expect([left.equals(right), left.key() === right.key()]).toEqual([equal, equal]);
    }),
  );
});

test("subsets are all different, and so are their keys on both sides of bit 53", () => {
  const whole = new BitSet([0, 15, 16, 31, 32, 52, 53, 63, 64, 200]);
  const subsets = [...whole.subsets()];
  expect(subsets.length).toBe(1024);
  expect(new Set(subsets.map((subset) => subset.key())).size).toBe(1024);
  expect(subsets.every((subset) => subset.isSubsetOf(whole))).toBe(true);
  expect([...new BitSet().subsets()].map((subset) => subset.size)).toEqual([0]);
});

test("members past 2^31 keep their sign", () => {
  expect([...new BitSet([2 ** 32 - 1, 2 ** 31])]).toEqual([2 ** 31, 2 ** 32 - 1]);
});

test.each([-1, 0.5, NaN, 2 ** 32, "1"])("%s cannot be added, and is never mistaken for a member", (bad) => {
  const set = new BitSet([0, 1, 31]);
  for (const verb of ["add", "toggle", "testAndSet"]) expect(() => set[verb](bad)).toThrow(`not ${bad}`);
  expect([set.has(bad), set.delete(bad), [...set]]).toEqual([false, false, [0, 1, 31]]);
});

test("a bad capacity is refused", () => {
  expect(() => BitSet.withCapacity(-1)).toThrow("not -1");
});
