import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bitCount,
  bitsOf,
  fullMask,
  hasBit,
  highestBit,
  lowestBit,
  maskOf,
  submasks,
  withBit,
  withoutBit,
} from "./index.ts";

fc.configureGlobal({ seed: 4, numRuns: 300 });

const bit = fc.oneof(fc.nat(31), fc.constant(31));
const bitLists = (maxLength) => fc.uniqueArray(bit, { maxLength }).map((bits) => bits.toSorted((a, b) => a - b));
const sumOfPowers = (bits) => [...new Set(bits)].reduce((sum, each) => sum + 2 ** each, 0);

test("masks agree with sums of powers of two, whichever sign they arrive with", () => {
  fc.assert(
    fc.property(bitLists(32), bit, fc.boolean(), (bits, other, signed) => {
      expect(maskOf(bits)).toBe(sumOfPowers(bits));
      const mask = signed ? maskOf(bits) | 0 : maskOf(bits);
      expect(bitsOf(mask)).toEqual(bits);
      expect(bitCount(mask)).toBe(bits.length);
      expect([lowestBit(mask), highestBit(mask)]).toEqual([bits[0] ?? -1, bits.at(-1) ?? -1]);
      expect(hasBit(mask, other)).toBe(bits.includes(other));
      expect(withBit(mask, other)).toBe(sumOfPowers([...bits, other]));
      expect(withoutBit(mask, other)).toBe(sumOfPowers(bits.filter((each) => each !== other)));
    }),
  );
});

test("submasks are all the subsets, rising", () => {
  fc.assert(
    fc.property(bitLists(6), (bits) => {
      const sums = bits.reduce((below, each) => below.concat(below.map((sum) => sum + 2 ** each)), [0]);
      expect([...submasks(maskOf(bits))]).toEqual(sums);
    }),
  );
});

test("a full mask has every width up to a whole word", () => {
  for (let count = 0; count <= 32; count++) {
    expect([fullMask(count), bitCount(fullMask(count))]).toEqual([2 ** count - 1, count]);
  }
  expect(() => fullMask(33)).toThrow(RangeError);
});

test.each([32, -1, 1.5, NaN])("bit %s is refused instead of wrapping around", (outside) => {
  for (const use of [hasBit, withBit, withoutBit]) expect(() => use(1, outside)).toThrow(`not ${outside}`);
});
