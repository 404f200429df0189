// No command replaces or publishes what is the user's own.
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, sandbox, start } from "./sandbox.fixture.ts";

const box = sandbox();
const INPUT = "inputs/day01-mine/private/input.txt";
box.puzzle(
  "day01-mine",
  `parse(text) { if (!/^\\d+$/.test(text)) throw new ParseError("no number"); return text; },
   generate: () => "123",
   part1: { variants: [{ name: "only", idea: "", solve: () => 7 }], draw: (text) => ({ title: "T", rows: [text] }) },
   part2: () => UNSOLVED`,
  { year: 1990, day: 1, inputs: { "private/input.txt": "42\n", "generated.txt": "5\n" } },
);

test.each([
  ["generate mine", INPUT, "42\n"],
  ["generate mine", "notes.txt", "My notes\n"],
  ["generate mine", "input-kept-elsewhere.txt", "42\n"],
  ["solve 1990", "README.md", "# Mine\n"],
  ["bench mine --budget 0.1", "README.md", "# Mine\n"],
])("%s --out %s is refused", async (command, file, text) => {
  box.write(file, text);
  const { status, stderr } = await box.run(`${command} --out ${file}`);
  expect([status, stderr, box.read(file)]).toEqual([2, expect.stringContaining("Cannot write"), text]);
});

test("an earlier input or table is replaced, and a total says what it leaves out", async () => {
  for (const file of ["inputs/day01-mine/generated.txt", "earlier.txt", "earlier.txt"])
    expect([(await box.run(`generate mine --out ${file}`)).status, box.read(file)]).toEqual([0, "123\n"]);
  await box.run("solve 1990 --part 1 --out year.md");
  expect(box.read("year.md")).not.toContain("leaves out");
  box.remove(".switchback");
  const { stdout } = await box.run("solve 1990 --out year.md");
  for (const table of [stdout, box.read("year.md")]) expect(table).toMatch(/Total.*leaves out 1 part with no answer/);
});

test("git ignores the picture of a personal input, and no other", async () => {
  await box.run("solve mine --part 1 --out before-git.svg");
  box.git("init");
  await box.run(["solve", "mine", "-", "--part", "1", "--out", "docs/[my] hike.html"], { input: "42" });
  await box.run("solve mine generated --part 1 --out docs/shipped.svg");
  box.git("add", "-A");
  expect([box.has("before-git.svg"), box.has("docs/[my] hike.html")]).toEqual([true, true]);
  expect(String(box.git("ls-files", "*.svg", "*.html"))).toBe("docs/shipped.svg\n");

  const tracked = box.read("docs/shipped.svg");
  expect((await box.run("solve mine --part 1 --out docs/shipped.svg")).status).toBe(2);
  expect(box.read("docs/shipped.svg")).toBe(tracked);
});

test.each(["bun", "deno"])("under %s the command says that it needs Node", async (runtime) => {
  const launcher = JSON.stringify(join(repository, "packages/runner/bin/switchback.cjs"));
  const run = start(process.execPath, ["-e", `process.versions.${runtime} = "2.0.0"; require(${launcher});`]);
  expect(await run.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("needs Node") });
});
