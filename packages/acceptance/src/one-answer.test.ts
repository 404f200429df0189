// A solver gives one answer, however it is run.
import { symlinkSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { attach } from "./debugger.fixture.ts";
import { answersOf, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ ownPackages: true });
const INPUT = "a,aa\naa";

/** Each is a prelude, an expression over the input's two lines, and its value for the real input. */
const AWKWARD = {
  memo: [
    `let pieces = [];
     const ways = memoize((word) =>
       word === "" ? 1 : pieces.reduce((sum, piece) => sum + (word.startsWith(piece) ? ways(word.slice(piece.length)) : 0), 0));`,
    '(pieces = list.split(","), ways(word))',
    2,
  ],
  variable: ["let first;", "(first ??= list.length)", 4],
  parts: ["let calls = 0;", "++calls", 1],
  global: ["", "(globalThis.first ??= list.length)", 4],
  prototype: ['Object.defineProperty(Array.prototype, "size", { get() { return this.length; } });', "[1, 2].size", 2],
  names: [
    "",
    "[process, console, setTimeout, require].map((each) => typeof each).join(' ')",
    "object object function function",
  ],
  recursion: [
    "const depth = (n) => (n === 0 ? 0 : depth(n - 1) + 1); function deep() { try { return depth(30_000); } catch { return -1; } }",
    "deep()",
    30_000,
  ],
  promise: ["", "await new Promise((resolve) => setTimeout(resolve, 1, 5))", 5],
  print: ["", 'await new Promise((resolve) => process.stdout.write("6869", "hex", () => resolve(6)))', 6],
  spellings: [
    'import { parseGrid } from "@switchback/grid"; import { ValueSet } from "switchback-puzzles/search";',
    "new ValueSet([parseGrid(word), parseGrid(word)]).size",
    1,
  ],
  alias: ['import { seven } from "~/seven";', "seven", 7],
};

describe("an awkward puzzle", () => {
  const column = (index) => Object.values(AWKWARD).map((each) => each[index]);
  const expected = column(2).join();
  const prelude = ['import { memoize } from "@switchback/search";', ...column(0)].join("\n");
  const solve = `async ([list, word]) => [${column(1)}].join()`;
  const fields = `examples: [{ name: "example" }], parse: lines, part1: ${solve},
    split: (text) => text.split("\\n\\n").map((each, index) => ({ text: each, line: 3 * index + 1 })),
    part2: { variants: ["lower", "upper"].map((name) => ({ name, idea: "", solve: ${solve} })) }`;
  const inputs = { "example.txt": "a\naa", "private/input.txt": INPUT };
  box.puzzle("awkward", fields, { prelude, inputs, year: 2020, day: 9 });
  box.write("puzzles/awkward/tsconfig.json", '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }');
  box.write("puzzles/awkward/src/seven.ts", "export const seven = 7;");

  test.each(["", " example input", " --profile", " --threads 1 --timeout 60 --memory 512"])(
    "by solve%s",
    async (more) => {
      expect(answersOf(await box.run(`solve awkward${more} --json`)).slice(-2)).toEqual([expected, expected]);
    },
  );

  test("at each position of a file", async () => {
    const run = await box.run("solve awkward - --part 2 --json", { input: `a\naa\n\n${INPUT}\n\n${INPUT}` });
    expect(answersOf(run).slice(1)).toEqual([expected, expected]);
  });

  test("by submit", async () => {
    const { stdout } = await box.run("submit awkward --part 2 --verdict right");
    expect(stdout).toContain(`part 2: ${expected}\n`);
  });

  test("under --watch, after the example", async () => {
    const run = box.start("solve awkward --watch");
    onTestFinished(() => void run.child.kill());
    await run.prints("Waiting for a change");
    expect(run.stdout).toContain(expected);
    expect(run.stderr).toContain("hihi");
  });

  test("under --inspect, with no warning", async () => {
    box.puzzle("debugged", `parse: lines, part1: ${solve}`, { prelude, inputs });
    for (const file of ["tsconfig.json", "src/seven.ts"])
      box.write(`puzzles/debugged/${file}`, box.read(`puzzles/awkward/${file}`));
    const run = box.start("solve debugged --inspect --json");
    await attach(run);
    expect(answersOf(await run.ended)).toEqual([expected]);
    expect(run.stderr).not.toContain("Warning");
  });

  test("by bench, which reports that its answer changes when the code is kept warm", async () => {
    const { records } = await box.run("bench awkward example input --part 1 --budget 0.1 --timeout 60 --json");
    expect(records[1]).toMatchObject({ answer: expected, error: { message: expect.stringContaining("run again") } });
  });

  test("in its tests", async () => {
    await box.run("solve awkward --record");
    box.write("puzzles/awkward/src/puzzle.test.ts", box.read("packages/runner/template/puzzle/src/puzzle.test.ts"));
    const { stdout } = await box.run("test", { cwd: box.path("puzzles/awkward") });
    expect(stdout).toMatch(/^3 passed, 0 failed, 1 skipped$/m);
  });
});

test("variants that share a cache cannot hide a wrong default from the tests", async () => {
  const prelude = `const cache = new Map();
    const ways = (back) => function count(n) {
      if (n < 2) return 1;
      if (!cache.has(n)) cache.set(n, count(n - 1) + count(n - back));
      return cache.get(n);
    };`;
  async function testWith(back) {
    const variants = `[{ name: "a", idea: "", solve: ways(2) }, { name: "b", idea: "", solve: ways(${back}) }]`;
    const fields = `parse: Number, sample: (random) => String(random.between(9, 30)), part1: { variants: ${variants} }`;
    box.puzzle("sampled", fields, { prelude });
    return box.run("test", { cwd: box.path("puzzles/sampled") });
  }
  const tests = 'import { conformance } from "@switchback/testing"; conformance(import.meta.url, { samples: 3 });';
  box.write("puzzles/sampled/src/puzzle.test.ts", tests);
  expect([await testWith(2), await testWith(3)]).toMatchObject([
    { status: 0 },
    { status: 1, all: expect.stringContaining("pnpm stress sampled --seed 1 --part 1") },
  ]);
});

test("an input from stress is a test once it is recorded, and then runs with its params", async () => {
  const inputs = { "stress-0123abcd.txt": "x", "stress-0123abce.txt": "not recorded" };
  const fields = (answer) =>
    `params: { size: 9 }, parse: String, part1: (_, { params }) => params.size === 3 ? ${answer} : NaN`;
  box.puzzle("kept", fields(1), { inputs });
  await box.run("solve kept stress-0123abcd --param size=3 --record");
  box.write("puzzles/kept/src/puzzle.test.ts", box.read("packages/runner/template/puzzle/src/puzzle.test.ts"));
  box.puzzle("kept", fields(2));
  const { all } = await box.run("test", { cwd: box.path("puzzles/kept") });
  expect(all).toContain("the answer changed: 1 was recorded");
  expect(all).toContain("0 passed, 1 failed");
});

test.each([
  ["", [1, 1, 1, 1, 1, 1]],
  ["stateless: true,", [1, 2, 3, 4, 5, 6]],
])("parts, positions and inputs share the module only if the puzzle is stateless: %s", async (declared, answers) => {
  const split = "split: (text) => lines(text).map((line, index) => ({ text: line, line: index + 1 }))";
  box.puzzle("counter", `${declared} ${split}, parse: String, part1: () => ++calls, part2: () => ++calls`, {
    prelude: "let calls = 0;",
    inputs: { "one.txt": "a\nb", "other.txt": "c" },
  });
  expect(answersOf(await box.run("solve counter one other --json"))).toEqual(answers);
});

test("under --inspect, one attach serves both parts, and each has its variables and globals fresh", async () => {
  const solve = "() => count() + (globalThis.calls = (globalThis.calls ?? 0) + 1)";
  const prelude = 'import { count } from "./count.ts";';
  box.puzzle("stepped", `parse: String, part1: ${solve}, part2: ${solve}`, {
    prelude,
    inputs: { "generated.txt": "x" },
  });
  box.write("puzzles/stepped/src/count.ts", "let calls = 0; export const count = () => ++calls;");
  const run = box.start("solve stepped --inspect --json");
  await attach(run);
  expect(answersOf(await run.ended)).toEqual([2, 2]);
});

test("a plain solve runs `check`, on an input that the solver has not changed", async () => {
  const solve = "(numbers) => (numbers.pop(), { answer: numbers.length, solution: () => numbers })";
  const check = '(numbers, used) => (used.length === numbers.length ? undefined : "a number was left out")';
  box.puzzle(
    "eater",
    `parse: integers, part1: { variants: [{ name: "a", idea: "", solve: ${solve} }], check: ${check} }`,
  );
  const { status, stderr } = await box.run("solve eater -", { input: "1 2 3" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("a number was left out")]);
});

test("a `files` function gets the unchanged input, and the answer where there is no solution to give", async () => {
  const variants = '["a", "b"].map((name) => ({ name, idea: "", solve: (numbers) => numbers.pop() }))';
  const files = "{ two: (numbers, answer) => [numbers, answer].join(), opt: (_, answer = 0) => String(answer) }";
  box.puzzle("filer", `parse: integers, part1: { variants: ${variants}, files: ${files} }`);
  await Promise.all(["two", "opt"].map((format) => box.run(`solve filer - --out x.${format}`, { input: "1 2 3" })));
  expect([box.read("x.two"), box.read("x.opt")]).toEqual(["1,2,3,3", "3"]);
});

test("a part that runs out of memory costs the next part nothing", async () => {
  box.puzzle("hoarder", "parse: String, part1() { for (let i = 0, all = []; ; i++) all.push({ i }); }, part2: () => 7");
  const { records } = await box.run("solve hoarder - --memory 256 --json", { input: "x" });
  expect(records[0].parts).toMatchObject([{ error: { message: expect.stringContaining("memory") } }, { answer: 7 }]);
});

describe("a build follows", () => {
  const paths = (file) => JSON.stringify({ compilerOptions: { paths: { value: [`./${file}`] } } });
  const imports = (file) => JSON.stringify({ imports: { "#value": `./${file}` } });
  function link(target, path) {
    box.remove(path);
    symlinkSync(target, box.path(path));
  }

  // Each gives the import, and a step that makes it mean the file `one.ts` or `two.ts`.
  test.each([
    ["an alias in tsconfig.json", "value", (at, file) => box.write(`${at}/tsconfig.json`, paths(file))],
    [
      "a file that tsconfig.json extends",
      "value",
      (at, file) => {
        if (file === "one.ts") box.write(`${at}/tsconfig.json`, '{ /* A comment. */ "extends": ["./base"] }');
        box.write(`${at}/base.json`, paths(file));
      },
    ],
    ["the imports in package.json", "#value", (at, file) => box.write(`${at}/package.json`, imports(file))],
    ["a link", "../links/value.ts", (at, file) => link(`../${file}`, `${at}/links/value.ts`)],
    [
      "a new file that comes before the old",
      "./value",
      (at, file) => box.write(`${at}/src/value${file === "one.ts" ? "/index.ts" : ".ts"}`, box.read(`${at}/${file}`)),
    ],
  ])("%s", async (what, specifier, point) => {
    const name = what.replace(/\W+/g, "-");
    box.puzzle(name, "parse: String, part1: () => value", { prelude: `import { value } from "${specifier}";` });
    box.write(`puzzles/${name}/links/.keep`, "");
    for (const value of ["one", "two"]) box.write(`puzzles/${name}/${value}.ts`, `export const value = "${value}";`);
    for (const value of ["one", "two"]) {
      point(`puzzles/${name}`, `${value}.ts`);
      expect(answersOf(await box.run(`solve ${name} - --json`, { input: "x" }))).toEqual([value]);
    }
  });
});
