import { readdirSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersOf, eventually, isRunning, sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const sum = "(xs) => xs.reduce((a, b) => a + b, 0)";
box.puzzle(
  "day07-sums",
  `parse: (text) => lines(text).map((line, i) => {
     if (!/^\\d+$/.test(line)) throw new ParseError("not a number", { line: i + 1, column: 1 });
     return Number(line);
   }),
   part1: { variants: [
     { name: "picky", idea: "", solve: () => { throw new Declined("too many"); } },
     { name: "plain", idea: "", solve: ${sum} },
   ] },
   part2: (xs) => (xs.length > 1 ? xs.length : undefined)`,
  { year: 2023, day: 7, inputs: { "example.txt": "1\n2\n", "generated.txt": "10\n20\n30\n" } },
);
box.puzzle("day07-other", `parse: lines, part1: () => "other"`, {
  year: 2020,
  day: 7,
  inputs: { "generated.txt": "x" },
});
box.puzzle("broken", "parse: (((");
box.puzzle(
  "antics",
  `parse: (text) => text,
   part1: () => 1,
   part2: (text, { report }) => {
     console.log("pid", process.pid);
     const hoard = [];
     const recurse = (depth) => recurse(depth + 1) + 1;
     if (text === "throw") throw new Error("boom");
     if (text === "recurse") return recurse(0);
     if (text === "exit") process.exit(0);
     while (text === "objects") hoard.push({ text: [hoard.length] });
     while (text === "buffers") hoard.push(new Uint8Array(1 << 22).fill(1));
     for (let states = 1; text === "loop"; states++) report({ states });
     return 2;
   }`,
  {
    inputs: Object.fromEntries(
      ["throw", "recurse", "exit", "objects", "buffers", "loop", "fine"].map((name) => [`${name}.txt`, name]),
    ),
  },
);

describe("choosing a puzzle and its input", () => {
  test("with no puzzle it lists them all, the broken one too", async () => {
    const { status, stdout } = await box.run("solve");
    expect(status).toBe(0);
    expect(stdout).toMatch(/day07-sums.*\n.*picky, plain \(default\)/);
    expect(stdout).toContain("example, generated");
    expect(stdout).toMatch(/does not load: puzzles.broken.src.puzzle.ts:3/);
  });

  test("a day that several years have means the default year, and the output says which ran", async () => {
    expect((await box.run("solve day7")).stdout).toContain("day07-sums (2023 day 7)");
    expect((await box.run("solve 2020/7")).stdout).toContain("day07-other (2020 day 7)");
  });

  test("the user's own input is preferred to the shipped one, once it is not blank", async () => {
    box.write("inputs/day07-sums/private/input.txt", "\n");
    expect((await box.run("solve sums")).stdout).toMatch(/generated.txt {2}\(shipped input\)\n {2}Part 1 {2}60/);
    box.write("inputs/day07-sums/private/input.txt", "7\n");
    expect((await box.run("solve sums")).stdout).toMatch(
      /\(your input\)\n {2}Part 1 {2}7 .*\n {2}Part 2 {2}no solution/,
    );
    box.remove("inputs/day07-sums/private");
  });

  test("files, folders, names and standard input run in order, and a bad one costs the others nothing", async () => {
    box.write("batch/a $(x) 'é'.txt", "4");
    box.write("batch/b.txt", "\n\n5\nx\n");
    const result = await box.run("solve 7 batch example absent - --part 1 --json", { input: "8\r\n" });
    expect(result.status).toBe(2);
    expect(result.records.map(({ parts, error }) => parts?.[0].answer ?? error.message)).toEqual([
      4,
      expect.stringMatching(/^batch.b.txt:4:1: not a number$/),
      3,
      expect.stringContaining("absent: no such file"),
      8,
    ]);
    expect(result.stderr).not.toMatch(/\n\s+at /);
  });

  test("inside a puzzle's folder its name may be left out", async () => {
    expect(answersOf(await box.run("solve example --json", { cwd: box.path("puzzles/day07-sums") }))).toEqual([3, 2]);
  });

  test.each([
    ["solve day9", 2, 'No puzzle is called "day9"'],
    ["solve sums --part 3", 2, "has no part 3"],
    ["solve sums --variant slow", 2, "picky, plain, default"],
    ["solve sums --timeout soon", 2, "--timeout takes a number"],
    ["solve sums --colour", 2, "Unknown option --colour"],
    ["solve sums --out a.svg", 2, "has no picture"],
    ["solve sums --variant picky", 3, '"picky" declines this input: too many'],
    ["solve broken", 1, "puzzle.ts:3"],
    ["solve sums --help", 0, "--timeout SECONDS"],
  ])("`%s` exits with %i", async (line, status, message) => {
    expect(await box.run(line)).toMatchObject({ status, all: expect.stringContaining(message) });
  });

  test("--show on a puzzle with no picture says so, and still solves it", async () => {
    const { status, all } = await box.run("solve sums --show");
    expect([status, all.includes("has no picture"), all.includes("Part 1  60")]).toEqual([0, true, true]);
  });

  test("a file over the size limit is refused unread", async () => {
    box.write("huge.txt", "");
    truncateSync(box.path("huge.txt"), 2 ** 33);
    expect(await box.run("solve sums huge.txt")).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("64 MiB"),
    });
  });

  test("`solve all` checks every puzzle in one table", async () => {
    const { status, stdout } = await box.run("solve all");
    expect(stdout).toMatch(/day07-sums \(2023 day 7\) +shipped input +1 +60 /);
    expect(stdout).toMatch(/broken +✗/);
    expect(status).toBe(1);
  });
});

describe("what scripts read", () => {
  test("--version prints the package's version", async () => {
    expect((await box.run("--version")).stdout).toContain(JSON.parse(box.read("package.json")).version);
  });

  test("the list in JSON has each puzzle's date, inputs and variants", async () => {
    expect((await box.run("solve --json")).records.find(({ puzzle }) => puzzle === "day07-sums")).toMatchObject({
      year: 2023,
      day: 7,
      title: "T",
      inputs: ["example", "generated"],
      parts: [{ part: 1, variants: ["picky", "plain"] }, { part: 2 }],
    });
  });

  test("a result in JSON has its times, and the block letters that were read", async () => {
    const letter = ["#..#", "#..#", "####", "#..#", "#..#", "#..#"].join("\n");
    box.puzzle("letters", `parse: lines, part1: () => ${JSON.stringify(letter)}, part2: () => UNSOLVED`, {
      year: 2019,
      day: 8,
    });
    const [record] = (await box.run("solve letters - --json", { input: "a" })).records;
    expect(record).toMatchObject({ puzzle: "letters", year: 2019, input: "stdin", parseMs: expect.any(Number) });
    expect(record.parts).toMatchObject([
      { part: 1, answer: "H", blockLetters: letter, ms: expect.any(Number) },
      { part: 2, unsolved: true },
    ]);
  });
});

describe("a solver that misbehaves", () => {
  test("a throw names the TypeScript line, and prints stay off standard output", async () => {
    const { status, stdout, stderr, records } = await box.run("solve antics throw --json");
    expect(status).toBe(1);
    expect(stderr).toMatch(/boom\n.*antics.src.puzzle\.ts:9:/);
    expect(stderr).toContain("pid");
    expect(stdout.trim().split("\n")).toHaveLength(1);
    expect(records[0].parts).toMatchObject([{ answer: 1 }, { error: { message: expect.stringContaining("boom") } }]);
  });

  test.each([
    ["loop", "--timeout 1", 3, "--timeout SECONDS"],
    ["objects", "--memory 64", 3, "--memory MIB"],
    ["buffers", "--memory 64", 3, "--memory MIB"],
    ["recurse", "--memory 256", 3, "out of stack"],
    ["exit", "--part 2", 1, "called exit"],
  ])("%s with %s ends in one clear line, and the next input still runs", async (input, flags, status, message) => {
    const result = await box.run(`solve antics ${input} fine --json ${flags}`);
    expect(result.status).toBe(status);
    expect(result.records[0].parts.at(-1).error.message).toContain(message);
    expect(result.records[1].parts.at(-1).answer).toBe(2);
  });

  test.each(["SIGINT", "SIGKILL"])(
    "part 1 and live counters show while part 2 spins, and %s leaves no process",
    async (signal) => {
      const run = box.start("solve antics loop");
      await run.prints("states/s");
      expect(run.stdout).toContain("Part 1  1");
      const pid = Number(/pid (\d+)/.exec(run.stderr)[1]);
      expect(isRunning(pid)).toBe(true);
      run.child.kill(signal);
      await eventually(() => expect(isRunning(pid)).toBe(false));
    },
  );

  test("a closed pipe ends the run quietly", async () => {
    const run = box.start("solve sums");
    run.child.stdout.destroy();
    expect(await run.ended).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("text and examples", () => {
  box.puzzle(
    "spaces",
    `params: { size: 71 },
     examples: [{ text: "  a\\nb  \\n", params: { size: 7 }, part1: "3,3", part2: 7 }, { name: "half", text: "c", part1: 1 }],
     parse: (text) => { console.log("saw", text); return lines(text); },
     part1: (rows) => rows.map((row) => row.length).join(),
     part2: (rows, { params }) => params.size`,
    { inputs: { "private/input.txt": "  r\r\ns  \r\n" } },
  );

  test("leading and trailing spaces arrive untouched, and an example has its own parameters", async () => {
    expect(answersOf(await box.run("solve spaces input example --json"))).toEqual(["3,3", 71, "3,3", 7]);
    expect(await box.run("bench spaces input example --budget 0.1 --json")).toMatchObject({
      status: 0,
      records: [{ answer: "3,3" }, { answer: 71 }, { answer: "3,3" }, { answer: 7 }],
    });
  });

  test("a part's parameters lie over the puzzle's and under an example's, for the parser too", async () => {
    box.puzzle(
      "layers",
      `params: { a: "p", b: "p" }, examples: [{ text: "x", params: { c: "e" } }],
       parse: (_, { params }) => params.b,
       part1: { variants, params: { b: "one", c: "one" } }, part2: { variants, params: { c: "two" } }`,
      {
        prelude: `const variants = [{ name: "v", idea: "",
          solve: (parsed, { part, params }) => [part, parsed, params.a, params.b, params.c].join() }];`,
      },
    );
    expect(answersOf(await box.run("solve layers - example --json", { input: "x" }))).toEqual([
      "1,one,p,one,one",
      "2,p,p,p,two",
      "1,one,p,one,e",
      "2,p,p,p,e",
    ]);
  });

  test("the examples can run without the real input, each for the parts that it answers", async () => {
    const result = await box.run("solve spaces --examples --json");
    expect(answersOf(result)).toEqual(["3,3", 7, "1"]);
    expect(result.stderr).not.toContain("saw   r");
  });
});

describe("threads", () => {
  box.puzzle(
    "shared-work",
    `split: (text) => lines(text).map((line, i) => ({ text: line, line: i + 1, id: line })),
     parse: (text) => { if (text === "bad") throw new ParseError("bad", { line: 1 }); return text; },
     assist: (cell) => { Atomics.store(cell, 0, threadId); Atomics.notify(cell, 0); },
     part1: (text, { delegate }) => {
       const cell = new Int32Array(new SharedArrayBuffer(4));
       if (text === "help") delegate(cell);
       if (text === "help") Atomics.wait(cell, 0, 0, 50_000);
       // The slow position lasts until both later ones have been solved, so one thread alone would time out.
       else if (text === "slow") while (!existsSync("one.solved") || !existsSync("two.solved")) Atomics.wait(cell, 0, 0, 10);
       else writeFileSync(text + ".solved", "");
       return text === "help" ? String(cell[0] !== 0 && cell[0] !== threadId) : text;
     }`,
    { prelude: 'import { existsSync, writeFileSync } from "node:fs"; import { threadId } from "node:worker_threads";' },
  );

  test("a delegated task runs on another thread", async () => {
    expect(answersOf(await box.run("solve shared-work - --threads 2 --json", { input: "help" }))).toEqual(["true"]);
  });

  test("the positions of a slow file spread over the threads, and are reported in order", async () => {
    const result = await box.run("solve shared-work - --threads 4 --timeout 30 --json", {
      input: "slow\none\nbad\ntwo",
    });
    expect(result.records.map(({ id }) => id)).toEqual(["slow", "one", "bad", "two"]);
    expect(result.records[2].error.message).toBe("stdin:3: bad");
    expect(answersOf(result)).toEqual(["slow", "one", "two"]);
  });
});

test("a profile names the solver's own functions and lines", async () => {
  box.puzzle("busy", "parse: Number, part1: (ms) => churn(ms)", {
    prelude: "function churn(ms: number) {\n  for (const end = Date.now() + ms; Date.now() < end; );\n  return 0;\n}",
  });
  expect((await box.run("solve busy - --profile", { input: "200" })).status).toBe(0);
  const file = readdirSync(box.root).find((name) => name.endsWith(".cpuprofile"));
  const { callFrame, positionTicks } = JSON.parse(box.read(file)).nodes.find(
    (node) => node.callFrame.functionName === "churn",
  );
  expect(callFrame).toMatchObject({ url: expect.stringMatching(/busy\/src\/puzzle\.ts$/), lineNumber: 1 });
  expect(positionTicks.map(({ line }) => line)).toContain(3);
});
