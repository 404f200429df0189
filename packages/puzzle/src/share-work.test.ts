import { expect, test, vi } from "vitest";
import { joinWork, shareWork } from "./share-work.ts";

/** Help that arrives at once, in the caller's own thread. */
const helpedBy = (doChunk) => ({ threads: 2, delegate: (work) => joinWork(work, doChunk) });

test("one thread does the chunks in order, and delegates nothing", () => {
  const [done, delegate] = [[], vi.fn()];
  expect(shareWork({ threads: 1, delegate }, "job", 3, (chunk) => void done.push(chunk))).toBeUndefined();
  expect(done).toEqual([0, 1, 2]);
  expect(delegate).not.toHaveBeenCalled();
});

test("each chunk is done once, by whichever thread claims it", () => {
  const done = [];
  const tasks = [];
  shareWork({ threads: 2, delegate: (work) => tasks.push(work) }, "job", 4, (chunk) => {
    done.push(`own ${chunk}`);
    if (chunk === 1) joinWork(tasks[0], (other) => void done.push(`${tasks[0].job} ${other}`));
  });
  expect(done).toEqual(["own 0", "own 1", "job 2", "job 3"]);
});

test("help that never comes is not waited for, and help that comes late does nothing", () => {
  const [tasks, own, late] = [[], vi.fn(), vi.fn()];
  shareWork({ threads: 8, delegate: (work) => tasks.push(work) }, "job", 3, own);
  for (const work of tasks) joinWork(work, late);
  expect([tasks.length, own.mock.calls.length, late.mock.calls.length]).toEqual([2, 3, 0]);
});

test.each([Infinity, 2 ** 32, 4.5])("of %d chunks, a thread that comes after the end does none again", (chunks) => {
  const [tasks, late] = [[], vi.fn()];
  const threads = { threads: 2, delegate: (work) => tasks.push(work) };
  expect(shareWork(threads, "job", chunks, (chunk) => (chunk === 4 ? chunk : undefined))).toBe(4);
  joinWork(tasks[0], late);
  expect(late).not.toHaveBeenCalled();
});

test("a count that is not a number is no chunks, on any number of threads", () => {
  const [own, delegate] = [vi.fn(), vi.fn()];
  shareWork({ threads: 2, delegate }, "job", Number.NaN, own);
  expect([own.mock.calls, delegate.mock.calls]).toEqual([[], []]);
});

test.each([0, -1, 7, 2 ** 40, 1.5])("a result of %d ends the job for all threads", (result) => {
  const own = vi.fn();
  expect(
    shareWork(
      helpedBy((chunk) => (chunk === 2 ? result : undefined)),
      "job",
      5,
      own,
    ),
  ).toBe(result);
  expect(own).not.toHaveBeenCalled();
});

test("a thread that fails fails the job, so that no chunk is skipped in silence", () => {
  const fail = () => {
    throw new Error("out of stack");
  };
  const delegate = (work) => expect(() => joinWork(work, fail)).toThrow("out of stack");
  expect(() => shareWork({ threads: 2, delegate }, "job", 5, vi.fn())).toThrow("an assisting thread failed");
  expect(() => shareWork({ threads: 2, delegate: vi.fn() }, "job", 5, fail)).toThrow("out of stack");
});
