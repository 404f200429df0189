import { expect, test } from "vitest";
import { seededRandom } from "./random.ts";

const draws = (seed, draw, count = 1000) => {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => draw(random));
};

test("a seed fixes the stream", () => {
  const stream = (seed) => draws(seed, (random) => random.below(1000), 5);
  expect(stream(1)).toMatchInlineSnapshot(`
    [
      588,
      73,
      590,
      475,
      348,
    ]
  `);
  expect(stream(2)).not.toEqual(stream(1));
});

test("between reaches both ends and nothing else", () => {
  expect(new Set(draws(1, (random) => random.between(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test("shuffling gives every order and leaves the original alone", () => {
  const items = Object.freeze([1, 2, 3]);
  expect(new Set(draws(1, (random) => random.shuffled(items).join())).size).toBe(6);
});

test("a bound that is not finite is refused", () => {
  expect(() => seededRandom(1).between(0, Infinity)).toThrow("finite bound");
});

test("arguments that a 32-bit draw would change are refused", () => {
  for (const seed of [2 ** 32, -(2 ** 31) - 1, NaN, 0.5, 1n]) expect(() => seededRandom(seed)).toThrow("32 bits");
  const random = seededRandom(2 ** 32 - 1);
  for (const bound of [-1, 0, 2.5, 2 ** 32 + 1]) expect(() => random.below(bound)).toThrow("from 1 to 2^32");
  expect(() => random.between(0.5, 1.5)).toThrow("0.5 and 1.5");
  expect(() => random.between(2, 1)).toThrow("least first");
  for (const probability of [NaN, -1, 50]) expect(() => random.chance(probability)).toThrow("from 0 to 1");
  expect(() => random.pick([])).toThrow("empty list");
});
