// One story, through pnpm and turbo in a fresh copy: the tutorial, and then what its reader does next.
// It installs the workspace, so it runs in CI, or with SWITCHBACK_INSTALLS=1.
import { readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { test as anyTest, expect } from "vitest";
import { answersOf, emptyFolder, repository, sandbox } from "./sandbox.fixture.ts";

const test = anyTest.runIf(process.env.SWITCHBACK_INSTALLS);
const box = sandbox({ linked: false });
const outside = emptyFolder();
const NAME = "day18-falling-rocks";
const SOURCE = `puzzles/${NAME}/src/puzzle.ts`;
const INPUT = `inputs/${NAME}/private/input.txt`;

async function succeeds(line, options) {
  const result = await box.pnpm(line, options);
  expect(result.status, `pnpm ${line}\n${result.all}`).toBe(0);
  return result;
}

test("a new puzzle solves, tests, lints and benches at once, and changes no other file but the lockfile", async () => {
  await succeeds("install --no-frozen-lockfile --prefer-offline");
  box.git("init");
  box.git("add", ".");
  box.git("commit", "--message", "Start");
  box.write("inputs/scratch-pad/private/input.txt", "pasted\nearlier\nalready\n");

  expect((await succeeds("new scratch-pad")).stdout).toMatch(/example into.*example.txt\n.*input into.*input.txt/);
  const changes = String(box.git("status", "--porcelain", "--untracked-files=all"))
    .trimEnd()
    .split("\n");
  expect(changes.filter((line) => !line.startsWith("??"))).toEqual([" M pnpm-lock.yaml"]);
  expect(changes.join()).not.toContain("private");
  expect((await succeeds("solve scratch --json")).records[0].parts).toMatchObject([{ answer: 3 }, { unsolved: true }]);
  expect((await succeeds("test scratch")).stdout).toMatch(/^0 passed, 0 failed, 3 skipped$/m);
  await succeeds("exec biome check --error-on-warnings puzzles");
  await succeeds("bench scratch --budget 0.1");
  expect((await box.pnpm("new scratch-pad")).status).toBe(2);
});

test("the tutorial's commands and code work", async () => {
  const tutorial = readFileSync(join(repository, "docs", "tutorial.md"), "utf8");
  const blocks = [...tutorial.matchAll(/^```(\w+)(?: file=(\S+))?\n([\s\S]*?)^```/gm)];
  let last = { stdout: "" };
  for (const [, language, file, body] of blocks) {
    if (file) box.write(file, body);
    if (language !== "sh") continue;
    for (const line of body.trim().split("\n")) {
      const command = line.replace(/^pnpm | +#.*/g, "");
      if (line.includes("# fails")) {
        const { status, stdout } = await box.pnpm(command);
        expect([status, tutorial]).toEqual([
          1,
          expect.stringContaining(stdout.match(/^Part 2:[\s\S]*?(?=\n\nIt is saved)/m)[0]),
        ]);
        continue;
      }
      last = await succeeds(command.startsWith("bench") ? `${command} --budget 0.1 --timeout 60` : command);
    }
  }
  expect(last.stdout).toMatch(/\d {2}one-by-one[\s\S]*\d {2}halving \(default\)/);
  await succeeds("typecheck");
  await succeeds("exec biome check --error-on-warnings puzzles");
});

test("the same day of another year clashes with nothing", async () => {
  await succeeds(`new ${NAME} --year 2018`);
  box.write(`inputs/2018-${NAME}/example.txt`, "pasted");
  expect((await succeeds("solve 2018/18")).stdout).toContain(`2018-${NAME} (2018 day 18)`);
  expect((await box.pnpm("solve 18")).stderr).toContain("could mean");
});

test("a year's puzzles are tested together, and the totals count skipped variants, also in a replay", async () => {
  await succeeds("new day01-picky --year 2018");
  const manifest = box.read("puzzles/day01-picky/package.json");
  const variants = `[{ name: "oracle", idea: "", solve: () => { throw new Declined("no"); } }, { name: "quick", idea: "", solve: () => 1 }]`;
  const examples = '[{ text: "a", part1: 1 }, { name: "second", text: "b", part1: 1 }]';
  box.puzzle("day01-picky", `examples: ${examples}, parse: String, part1: { variants: ${variants} }`);
  box.write("puzzles/day01-picky/package.json", manifest);
  box.remove("inputs/day01-picky");

  for (const cache of ["cache miss", "cache hit"]) {
    const { stdout } = await succeeds("test 2018");
    expect(new Set(stdout.match(/[\w-]+(?=:test: cache)/g))).toEqual(new Set(["day01-picky", `2018-${NAME}`]));
    expect(stdout).toContain(`day01-picky:test: ${cache}`);
    expect(stdout).toMatch(/\n1 variant was skipped .*\n2 passed, 0 failed, 2 skipped\n$/);
  }
  expect(await box.pnpm("test 2015")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no puzzle of 2015"),
  });
  box.remove("puzzles/day01-picky");
  await succeeds("install --no-frozen-lockfile --prefer-offline");
});

test("paths are the user's own, and scripts work inside a puzzle's folder", async () => {
  box.write("elsewhere/mine.txt", "a\nb\nc\nd");
  expect(answersOf(await succeeds("solve scratch mine.txt --part 1 --json", { cwd: box.path("elsewhere") }))).toEqual([
    4,
  ]);
  const { records } = await succeeds("bench --part 1 --budget 0.1 --json", { cwd: box.path("puzzles/scratch-pad") });
  expect(records).toMatchObject([{ puzzle: "scratch-pad", answer: 3 }]);
});

test("bare bench runs every package through turbo, never from the cache, and ends with one summary", async () => {
  for (const name of ["search", "bitset"]) box.remove(`packages/${name}/bench`);
  const contender = (name) => `{ name: "${name}", idea: "", prepare: () => () => 1 }`;
  for (const name of ["search", "bitset"]) {
    box.write(
      `packages/${name}/bench/tiny.bench.ts`,
      `export default { title: "Tiny", contenders: [${contender("a")}, ${contender("b")}] };`,
    );
  }
  const { stdout } = await succeeds("bench --budget 0.1 --timeout 60");
  expect(stdout).toMatch(/cache bypass/);
  expect(stdout.split("Summary")[1]).toMatch(
    new RegExp(`bitset +tiny[\\s\\S]*${NAME}[\\s\\S]*scratch-pad[\\s\\S]*search +tiny`),
  );
});

test("turbo replays no pass after a dependency, lib/, a solver or a private input changed", async () => {
  const testIt = () => box.pnpm("test 2024/18");
  box.write("lib/shared.ts", 'import { gcd } from "@switchback/math";\n\ngcd(4, 6);\n');
  box.write(SOURCE, `import "#lib/shared.ts";\n${box.read(SOURCE)}`);
  await succeeds("typecheck");
  await testIt();
  expect(await testIt()).toMatchObject({ status: 0, stdout: expect.stringContaining("cache hit") });

  box.write("lib/shared.ts", 'throw new Error("shared code broke");');
  expect((await testIt()).status).toBe(1);
  box.write("lib/shared.ts", "");

  const library = box.read("packages/bitset/src/index.ts");
  box.write("packages/bitset/src/index.ts", `${library}\nthrow new Error("a dependency's dependency broke");`);
  expect((await testIt()).status).toBe(1);
  box.write("packages/bitset/src/index.ts", library);

  await testIt();
  box.write("inputs/scratch-pad/private/input.txt", "another day's input");
  expect(await testIt()).toMatchObject({ status: 0, stdout: expect.not.stringContaining("test: cache miss") });

  const input = box.read(INPUT);
  box.remove(INPUT);
  expect(await testIt()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Skipped the recorded answer for private/input.txt"),
  });

  box.write(INPUT, input);
  box.write(SOURCE, box.read(SOURCE).replace("size: 10,", "size: 11,"));
  expect(await testIt()).toMatchObject({ status: 1, all: expect.stringContaining("but the answer changed") });
});

test("turbo replays no pass after a change to any other file that the solver or its test read", async () => {
  const at = "puzzles/scratch-pad/src";
  const above = JSON.stringify(relative(box.path(at), outside.path("current/helper.ts")));
  const pointAt = (name) => {
    outside.remove("current");
    symlinkSync(outside.path(name), outside.path("current"), "junction");
  };
  outside.write("good/helper.ts", "");
  outside.write("bad/helper.ts", 'throw new Error("it broke");');
  pointAt("good");
  box.write(".gitignore", `${box.read(".gitignore")}utils/\n`);
  for (const name of ["solver.ts", "data.txt"]) box.write(`utils/${name}`, "");
  box.write(`${at}/puzzle.ts`, `import "../../../utils/solver.ts";\n${box.read(`${at}/puzzle.ts`)}`);
  box.write(
    `${at}/own.test.ts`,
    `import ${above};
    import { readFileSync } from "node:fs";
    import { expect, test } from "vitest";
    test("data", () => expect(readFileSync("../../utils/data.txt", "utf8")).toBe(""));`,
  );

  const edit = (folder, file) => (isBroken) => folder.write(file, isBroken ? 'throw new Error("it broke");' : "");
  const changes = [
    edit(box, "utils/solver.ts"),
    edit(box, "utils/data.txt"),
    edit(outside, "good/helper.ts"),
    (isBroken) => pointAt(isBroken ? "bad" : "good"),
  ];
  for (const change of changes) {
    await succeeds("test scratch");
    expect((await succeeds("test scratch")).stdout).toContain("cache hit");
    change(true);
    expect(await box.pnpm("test scratch")).toMatchObject({ status: 1, all: expect.stringContaining("it broke") });
    change(false);
  }
});
