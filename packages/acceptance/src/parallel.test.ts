// `parallel` on the runner's threads.
import { expect, test } from "vitest";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox();

// Index 0 outlasts the time that a job runs alone. With --threads, the solver's thread then waits until help has come.
const PRELUDE = `import { threadId } from "node:worker_threads";
  import { parallel } from "@switchback/puzzle";
  import { parseGrid } from "@switchback/grid";
  const shared = (more, threads) => ({ ...more, threads, owner: threadId, helped: new Int32Array(new SharedArrayBuffer(4)) });
  function meet({ helped, owner, threads }, n) {
    if (n === 0) Atomics.wait(helped, 0, 0, 15);
    else if (threadId !== owner) (Atomics.store(helped, 0, 1), Atomics.notify(helped, 0));
    else if (threads > 1) Atomics.wait(helped, 0, 0);
  }`;

async function solve(name, task, part) {
  const prelude = `${PRELUDE}\nconst trial = parallel((data, n) => { meet(data, n); ${task} });`;
  box.puzzle(name, `parse: parseGrid, part1: (grid, { threads }) => ${part}`, { prelude });
  const runs = [1, 2, 4].map((threads) => box.run(`solve ${name} - --threads ${threads} --json`, { input: "ab" }));
  return (await Promise.all(runs)).map((run) => answersOf(run)[0] ?? run.records[0].parts[0].error.message);
}

const thrice = (value) => [value, value, value];

test("`find` gives the least index, though later ones are found or throw sooner", async () => {
  const task = "if (n === 37) Atomics.wait(data.helped, 0, 1, 50); if (n > 40) throw 1; return n >= 37;";
  expect(await solve("least", task, "trial.find(shared({}, threads))")).toEqual(thrice(37));
});

test("`map` keeps the order, and a Grid travels both ways", async () => {
  const part =
    "trial.map(shared({ grid }, threads), 500).map(([n, { length }, grid]) => n + length + grid.rows()).join()";
  const expected = Array.from({ length: 500 }, (_, n) => `${n + 1}ab`).join();
  expect(await solve("ordered", "return [n, data.grid.rows(), data.grid];", part)).toEqual(thrice(expected));
});

test("results that cannot be copied are still those of the loop", async () => {
  const part = "trial.map(shared({}, threads), 100).reduce((sum, get) => sum + get(), 0)";
  expect(await solve("closures", "return () => n;", part)).toEqual(thrice(4950));
});

test("the first exception is the one reported, with its index", async () => {
  const messages = await solve(
    "throwing",
    'if (n >= 61) throw new Error("boom");',
    "trial.map(shared({}, threads), 99)",
  );
  expect(messages).toEqual(thrice(expect.stringContaining("at index 61: boom")));
});

test("`parallel` inside a solver is refused", async () => {
  const messages = await solve("late", "", "parallel(() => true).find(1)");
  expect(messages).toEqual(thrice(expect.stringContaining("top level")));
});
