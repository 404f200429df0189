// What `bench --against` takes from a revision, and when it refuses to give a verdict.
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { emptyFolder, sandbox, start } from "./sandbox.fixture.ts";

const box = sandbox();
const outside = emptyFolder();
const inputs = { "generated.txt": "1" };
const bench = (line, options) => box.run(`bench ${line} --against HEAD --budget 0.1 --timeout 60 --json`, options);
const commit = (git) => [git("init"), git("add", "."), git("commit", "-m", "first")];
const answering = (answer) => `export const answer = ${answer};`;
const importing = (name, from, year) =>
  box.puzzle(name, "parse: Number, part1: () => answer", {
    inputs,
    prelude: `import { answer } from "${from}";`,
    year,
    day: 1,
  });
const sized = (size) => box.puzzle("sized", `parse: Number, params: { size: ${size} }, part1: () => 1`, { inputs });

beforeAll(() => {
  outside.write("index.js", answering(1));
  symlinkSync(outside.root, box.path("node_modules/elsewhere"), "junction");
  importing("linked", "elsewhere", 1991);

  for (const folder of ["member", "copied", "lib"]) box.write(`${folder}/index.js`, answering(1));
  mkdirSync(box.path("node_modules/@mine"));
  symlinkSync(box.path("member"), box.path("node_modules/@mine/member"), "junction");
  importing("member", "@mine/member", 1990);
  importing("copied", "copied");
  box.write(
    "puzzles/copied/package.json",
    JSON.stringify({ switchback: { year: 1990, day: 2 }, dependencies: { copied: "file:../../copied" } }),
  );
  box.write("puzzles/copied/node_modules/copied/index.js", answering(2));
  importing("submodule", "#lib/index.js", 1990);
  commit((...args) => box.git("-C", "lib", ...args));

  sized(7);
  box.puzzle("endless", "parse: Number, part1() { for (;;); }", { inputs });
  box.write(".gitattributes", "stored.bin filter=remote");
  box.write("stored.bin", "pointer");
  commit(box.git);
  for (const folder of ["member", "copied", "lib"]) box.write(`${folder}/index.js`, answering(2));
});

test("the user's own packages and submodules come from the revision, and another answer is not comparable", async () => {
  const { status, records, stderr } = await bench("1990 --fail-slower 10");
  const baseline = { verdict: "not comparable", note: '"default" answered 1 then, and the answer is now 2' };
  expect([status, ...records.map((record) => record.baseline)]).toEqual([2, baseline, baseline, baseline]);
  expect(stderr).toContain("nothing could be compared with HEAD");
});

test("code from outside the repository is refused by name, also among many puzzles", async () => {
  const { status, stderr } = await bench("1991");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${outside.path("index.js")} is outside the git`)]);
});

test("other params are not comparable, even with the same answer", async () => {
  sized(70);
  const { status, records } = await bench("sized");
  expect([status, records[0].baseline]).toEqual([
    0,
    { verdict: "not comparable", note: expect.stringContaining("params") },
  ]);
});

test("a row is faster than a revision that runs out of time", async () => {
  box.puzzle("endless", 'parse: Number, part1: { variants: [{ name: "quick", idea: "", solve: () => 1 }] }', {
    inputs,
  });
  const { status, stdout } = await box.run("bench endless --against HEAD --budget 0.1 --fail-slower 10");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/quick \(default\) +at least \S+× faster/)]);
});

test("git's own reason is shown when it fails", async () => {
  const env = { GIT_CONFIG_PARAMETERS: "'filter.remote.smudge=false' 'filter.remote.required=true'" };
  const { status, stderr } = await bench("sized", { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("stored.bin: smudge filter remote failed")]);
});

test("shared code above the root comes from the revision", async () => {
  const above = emptyFolder();
  above.write("shared.js", answering(1));
  importing("above", "../../../../shared.js");
  for (const name of [
    "puzzles/above",
    "inputs/above",
    "switchback.cjs",
    "packages",
    "node_modules",
    "package.json",
    ".gitignore",
  ])
    cpSync(box.path(name), above.path(`home/${name}`), { recursive: true, verbatimSymlinks: true });
  commit(above.git);
  above.write("shared.js", answering(2));
  const args = "switchback.cjs bench above --against HEAD --budget 0.1 --timeout 60 --json".split(" ");
  const { records } = await start(process.execPath, args, { cwd: above.path("home") }).ended;
  expect(records[0].baseline.note).toContain("answered 1 then");
});
