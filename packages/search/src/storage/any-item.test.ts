import fc from "fast-check";
import { expect, test } from "vitest";
import { BucketQueue, HeapQueue } from "../index.ts";

test.each([HeapQueue, BucketQueue])("%o gives back the very items", (Queue) => {
  const items = [3e9, 1.5, "a", {}, null, 7n];
  const queue = new Queue();
  for (const [at, item] of items.entries()) queue.push(item, at * 1e6 + 0.5);
  for (const item of items) expect(queue.pop()).toBe(item);
  for (const bad of [NaN, "1", null, [1]]) expect(() => queue.push(0, bad)).toThrow(RangeError);
  expect(queue.pop()).toBeUndefined();
});

test("arrays are copied, and compared from the left", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(20)), { size: "medium" }), (pairs) => {
      const queue = new HeapQueue();
      const scratch = [];
      for (const pair of pairs) queue.push(pair, Object.assign(scratch, pair));
      expect(pairs.map(() => queue.pop())).toEqual(pairs.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
    }),
    { seed: 1 },
  );
});

test.each([[1], [[1]], [[]], [[1, NaN]], [[1, "2"]]])("a heap of pairs refuses the priority %o", (bad) => {
  const queue = new HeapQueue();
  queue.push("a", [1, 2]);
  expect(() => queue.push("b", bad)).toThrow(RangeError);
  expect([queue.size, queue.leastPriority()]).toEqual([1, 1]);
});
