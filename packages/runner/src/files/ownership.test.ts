import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { objectionTo } from "./ownership.ts";
import { noteWritten } from "./written-notes.ts";

const root = mkdtempSync(join(tmpdir(), "switchback-test-"));
afterAll(() => rmSync(root, { recursive: true }));
const at = (name) => join(root, name);
const objection = (name) => objectionTo(root, at(name));
function write(name, text) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), text);
}

const TABLE = "| Puzzle | Input | Part | Answer | Time |  |\n|---|--:|\n| a | b |\n| Total | 1 s |\n";
const REPORT = "- **a**: idea\n\n**x**\n\n| a |\n\nNode. Times run from the input's text to the answer.\n";

test("a personal input is kept under every name", () => {
  write("inputs/a/private/input.txt", "mine");
  symlinkSync(at("inputs/a/private/input.txt"), at("soft.svg"));
  linkSync(at("inputs/a/private/input.txt"), at("hard.svg"));
  write("vault/input.txt", "mine");
  mkdirSync(at("inputs/b"));
  symlinkSync(at("vault"), at("inputs/b/private"));
  write("INPUTS/c/Private/input.txt", "mine");
  for (const name of ["soft.svg", "hard.svg", "vault/input.txt", "INPUTS/c/Private/input.txt"])
    expect(objection(name), name).toContain("personal input");
});

test("a store's place is refused even before it exists", () => {
  symlinkSync(at("inputs/d/answers.json"), at("dangling.json"));
  const names = ["dangling.json", "inputs/d/Answers.JSON", "inputs/d/private/guesses.json", ".switchback/site.json"];
  for (const name of [...names, ".switchback/baselines/x.json"]) expect(objection(name), name).toContain("stores");
});

test.each([
  ["table.md", TABLE, true],
  ["report.md", REPORT, true],
  ["table.csv", "puzzle,year,day,input,part,answer\n", true],
  ["table.json", '[\n  {\n    "puzzle": "a"\n  }\n]\n', true],
  ["blank.md", "\n", true],
  ["inputs/a/private/hike.svg", "<svg/>", true],
  ["above.md", `# Mine\n${TABLE}`, false],
  ["below.md", `${TABLE}Mine\n`, false],
  ["within.md", REPORT.replace("**x**", "Mine"), false],
  ["own.csv", "name,notes\n", false],
  ["package.json", "{}", false],
  ["index.html", "<html></html>", false],
  ["puzzle.ts", "export {};", false],
  ["inputs/a/example.txt", "1", false],
])("%s, with no note of its past, is judged by its form", (name, text, isReplaced) => {
  write(name, text);
  expect(objection(name) === undefined).toBe(isReplaced);
});

test.each(["any.format", "edited.md", "inputs/a/private/big.txt"])("%s is replaced until it is edited", (name) => {
  write(name, TABLE);
  noteWritten(root, at(name), TABLE);
  expect(objection(name)).toBeUndefined();
  write(name, TABLE.replace("| b |", "| my remark |"));
  expect(objection(name)).toBeDefined();
});
