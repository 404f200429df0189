// A benchmark notices a result that is kept between calls, however the work was done and wherever the puzzle is.
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox, start } from "./sandbox.fixture.ts";

const box = sandbox();
const inputs = { "generated.txt": "1" };
const BENCH = ["--budget", "0.5", "--timeout", "60", "--json"];

test("work in native code is noticed, and then every row ranks by its first calls", async () => {
  const prelude = `import { pbkdf2Sync } from "node:crypto";
    const work = (text) => pbkdf2Sync(text, "salt", 40_000, 8, "sha256")[0];
    let kept;`;
  const variants = `[
    { name: "twice", idea: "", solve: (text) => work(text) + work("other") },
    { name: "half-kept", idea: "", solve: (text) => (kept ??= work(text)) + work("other") }]`;
  box.puzzle("hasher", `parse: String, part1: { variants: ${variants} }`, { prelude, inputs });
  const { records } = await box.run(["bench", "hasher", ...BENCH]);
  expect(records[1].note).toContain("kept between calls");
  expect(records.map(({ samples, rounds }) => samples - rounds)).toEqual([0, 0]);
});

test("an odd folder name and a linked node_modules hide neither a cache nor the lines of a profile", async () => {
  const prelude = `let kept;
    function work() { let sum = 0; for (let n = 0; n < 9_000_000; n++) sum = n % 3 ? sum ^ n : sum + 1; return sum; }`;
  box.puzzle("keeper", "parse: String, part1: () => (kept ??= work())", { prelude, inputs });
  const root = box.path("my~files [1] 100%");
  mkdirSync(root);
  for (const name of ["package.json", "switchback.cjs", "puzzles/keeper", "inputs/keeper"])
    cpSync(box.path(name), `${root}/${name}`, { recursive: true });
  for (const name of ["node_modules", "packages"]) symlinkSync(box.path(name), `${root}/${name}`);
  const run = (...args) => start(process.execPath, ["switchback.cjs", ...args], { cwd: root }).ended;
  expect((await run("bench", "keeper", ...BENCH)).records[0].note).toContain("kept between calls");
  expect((await run("solve", "keeper", "--profile")).stdout).toMatch(/work +puzzles.keeper.src.puzzle.ts:3/);
});
