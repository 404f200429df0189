import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inOrder } from "./in-order.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Runs items that take so many milliseconds, and returns how many were in hand as each began. */
async function lanesUsed(durations, capacity) {
  const [lanes, results] = [[], []];
  let running = 0;
  const batch = inOrder([...durations.keys()], capacity, async (index) => {
    lanes.push(++running);
    await new Promise((resolve) => setTimeout(resolve, durations[index]));
    running--;
    return index;
  });
  const collect = async () => {
    for await (const result of batch) results.push(result);
  };
  await Promise.all([collect(), vi.runAllTimersAsync()]);
  expect(results).toEqual([...durations.keys()]);
  return lanes;
}

test.each([
  ["a short batch keeps to one thread", Array(100).fill(10), true, 1],
  ["a long batch of quick items uses every thread", Array(400).fill(10), true, 4],
  ["so do slow items that cannot share their work", [5000, 900, 800, 700, 600], false, 4],
  ["slow items that can are left a second thread each", [5000, 900, 800, 700, 600], true, 2],
])("%s", async (_, durations, itemsShareWork, most) => {
  expect(Math.max(...(await lanesUsed(durations, { threads: 4, itemsShareWork })))).toBe(most);
});

test("a batch narrows again when its items turn slow", async () => {
  const lanes = await lanesUsed([...Array(400).fill(10), ...Array(8).fill(900)], { threads: 2, itemsShareWork: true });
  expect([lanes[399], lanes.at(-1)]).toEqual([2, 1]);
});
