import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The type checker's complaints about some modules, each given as its lines. */
function complaints(modules) {
  const folder = mkdtempSync(join(tmpdir(), "switchback-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = {
    typeRoots: [here("../../../node_modules/@types")],
    paths: { "@switchback/search": [here("index.ts")], "@switchback/grid": [here("../../grid/src/index.ts")] },
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: here("../../../tsconfig.base.json"), compilerOptions }),
  );
  for (const [name, text] of Object.entries(modules)) writeFileSync(join(folder, `${name}.mts`), text);
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], { cwd: folder, encoding: "utf8" });
  return `${stdout}${stderr}`.split(/\n(?! )/).filter((line) => line.trim() !== "");
}

const STRATEGIES = ["breadthFirst", "cheapestFirst", "aStar", "depthFirst", "iterativeDeepening", "idaStar"];
const TWO_WAY = ["bidirectionalBreadthFirst", "bidirectionalCheapestFirst"];
const withObjects = (key) => [
  ...STRATEGIES.map((name) => `${name}({ start: [0], moves: (at, go) => go([at[0] + 1]), ${key} })`),
  ...TWO_WAY.map((name) => `${name}({ start: [0], goal: [1], moves: () => {}, movesBack: () => {}, ${key} })`),
  `countPaths({ starts: [[0]], moves: () => {}, ${key} }, () => true)`,
  `allShortestPaths({ starts: [[0]], moves: () => {}, ${key} }, () => true)`,
  `findCycle({ start: [0], next: (at) => at, ${key} })`,
];
const calling = (calls) =>
  ['import * as search from "@switchback/search";', ...calls.map((call) => `search.${call};`)].join("\n");

test("each mistake is refused on its own line", () => {
  const mistakes = [
    "breadthFirst({ start: [0], moves: () => {}, key: () => {} })",
    "breadthFirst({ start: { x: 0 }, moves: (at, go) => go({ y: at.x }) })",
    "maximize({ start: 0, moves: () => {} })",
    "breadthFirst({ moves: (_at: number) => {} })",
    'breadthFirst({ start: 0, moves: (_at, go) => go("one") })',
    'breadthFirst<number, "up">({ start: 0, moves: (at, go) => go(at, 1, "down") })',
    "bidirectionalBreadthFirst({ start: 0, moves: () => {}, movesBack: () => {} })",
  ];
  const lines = complaints({ wrong: calling(mistakes) }).map((line) => Number(line.match(/^wrong\.mts\((\d+)/)?.[1]));
  expect([...new Set(lines)]).toEqual(mistakes.map((_, at) => at + 2));
});

test("objects with and without keys, trees and the README's examples need no more annotations", () => {
  const right = calling([
    ...["", "key: (at) => at.join()", "key: (at) => at.toSorted()"].flatMap(withObjects),
    "depthFirst({ start: { left: 1 }, moves: (at, go) => go({ left: at.left - 1 }), tree: true })",
    'cheapestFirst({ starts: new Set(["a"]), moves: (at, go) => go(at.repeat(2)) }).find(() => true)?.path[0].trim()',
  ]);
  const examples = [...readFileSync(here("../README.md"), "utf8").matchAll(/^```ts\n([\s\S]*?)^```/gm)];
  expect(complaints({ right, ...examples.map(([, code]) => code) })).toEqual([]);
});
