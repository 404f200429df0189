import { expect, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const inputs = { "generated.txt": "1" };
box.write(
  "puzzles/stuck/src/mix.ts",
  "export function mix(x: number) {\n  return (((x * 31) % 1000003) * 17) % 999983; // \u001b[2J\n}\n",
);
box.puzzle("stuck", "parse: Number, part1: (x) => spin(x), part2: () => 42", {
  inputs,
  prelude: `import { mix } from "./mix.ts";
    function spin(x: number) {
      for (let step = 0; ; step++) {
        x = mix(x + 1);
        if (step === 2e7) console.error("spinning");
      }
    }`,
});
const HOT_LINE = /Hottest lines\n.*% .* puzzles.stuck.src.mix\.ts:2 +return \(\(\(x \* 31\)/;
const FILE = "stuck.default.part1.cpuprofile";
const functionsInFile = () => JSON.parse(box.read(FILE)).nodes.map(({ callFrame }) => callFrame.functionName);

test("an endless loop is profiled up to its time-out, down to a line inlined from another file", async () => {
  const { status, stdout, stderr } = await box.run("solve stuck --profile --timeout 1");
  expect(status).toBe(3);
  expect(stderr).toContain("timed out after 1 s");
  expect(stdout).toMatch(HOT_LINE);
  expect(stdout).not.toContain("\u001b");
  expect(stdout).toMatch(/Part 2 +42/);
  expect(functionsInFile()).toContain("spin");
});

test("Ctrl-C gives the profile so far, and starts no further part", async () => {
  box.remove(FILE);
  const run = box.start("solve stuck --profile");
  await run.prints("spinning");
  run.child.kill("SIGINT");
  const { status, stdout } = await run.ended;
  expect(status).toBe(130);
  expect(stdout).toMatch(HOT_LINE);
  expect(stdout).not.toContain("Part 2");
  expect(functionsInFile()).toContain("spin");
});
