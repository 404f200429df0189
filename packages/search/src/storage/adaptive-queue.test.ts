import fc from "fast-check";
import { expect, test } from "vitest";
import { AdaptiveQueue } from "./adaptive-queue.ts";

test("pops in order of priority, whether the priorities suit buckets or not", () => {
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.nat(9) },
    { weight: 2, arbitrary: fc.constantFrom(-3, 0.5, 100, 1000, 2 ** 15, 2 ** 31) },
    { weight: 9, arbitrary: fc.constant("pop") },
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 200 }), fc.constantFrom(0, 2 ** 30 - 20), (steps, first) => {
      const queue = new AdaptiveQueue();
      const waiting = new Map();
      let last = first;
      for (const [item, step] of [...steps, ...steps.map(() => "pop")].entries()) {
        if (step !== "pop") {
          queue.push(item, Math.floor(last) + step);
          waiting.set(item, Math.floor(last) + step);
          continue;
        }
        const least = Math.min(...waiting.values());
        const [priority, popped] = [queue.leastPriority(), queue.pop()];
        if (priority !== least || (waiting.get(popped) ?? Infinity) !== least) expect.fail(`${least} was the least`);
        if (waiting.delete(popped)) last = least;
      }
      expect(waiting.size).toBe(0);
    }),
    { seed: 4, numRuns: 200 },
  );
});
