import { basename } from "node:path";
import { expect, test } from "vitest";
import { LISTED_PUZZLES, PACKAGES, read } from "./checkout.ts";

const VITEST = "vitest run --config ../../vitest.config.ts --root .";
const USUAL_SCRIPT = `${VITEST} --pool=threads --no-isolate`;
const WITHOUT_VITE = `${VITEST} --no-isolate --experimental.viteModuleRunner=false --experimental.nodeLoader=false --execArgv=--import=tsx`;

const SCRIPTS_WITH_A_REASON = {
  // These tests mostly wait for the commands that they start, so vitest need not keep a core free for itself.
  acceptance: `${USUAL_SCRIPT} --maxWorkers=100%`,
  // Vite's loader makes each use of an import a call of a getter, which slows the hot loops that these tests run.
  graph: WITHOUT_VITE,
  search: WITHOUT_VITE,
};

const testScriptOf = (folder) => JSON.parse(read(`${folder}/package.json`)).scripts.test;

test("packages share one test script, and the listed puzzles share the one that `new` writes", () => {
  for (const folder of PACKAGES) {
    expect(testScriptOf(folder), folder).toBe(SCRIPTS_WITH_A_REASON[basename(folder)] ?? USUAL_SCRIPT);
  }
  for (const folder of LISTED_PUZZLES) {
    expect(testScriptOf(folder), folder).toBe(testScriptOf("packages/runner/template/puzzle"));
  }
});

// The linters cannot read a puzzle's `description`, so they tell the listed puzzles from a user's own by name.
test.each(["biome.json", "knip.json"])("%s names every listed puzzle, to hold it to the strict rules", (file) => {
  const names = read(file).match(/[\w-]+/g);
  const missing = LISTED_PUZZLES.map((folder) => basename(folder)).filter((name) => !names.includes(name));
  expect(missing, `puzzles with a description that must be added to ${file}`).toEqual([]);
});
