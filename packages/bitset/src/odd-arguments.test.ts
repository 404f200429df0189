import { expect, test } from "vitest";
import { bitCount, bitsOf, hasBit, highestBit, lowestBit, submasks, withBit, withoutBit } from "./index.ts";

test("a mask that does not fit one word is refused", () => {
  const calls = [bitCount, bitsOf, hasBit, highestBit, lowestBit, withBit, withoutBit, (mask) => [...submasks(mask)]];
  for (const call of calls) {
    for (const mask of [2 ** 32, -(2 ** 31) - 1, 1.5, NaN, undefined])
      expect(() => call(mask, 0)).toThrow("fits 32 bits");
  }
});
