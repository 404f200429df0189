// `stress`, from a disagreement to a small input and the commands that follow it up.
import { describe, expect, test } from "vitest";
import { answersOf, SHIPPED, sandbox } from "./sandbox.fixture.ts";

const box = sandbox({ puzzles: SHIPPED });
box.git("init");
// A revision brings its own copy of the libraries.
const committed = sandbox({ ownPackages: true });

const NUMBERS = Array.from({ length: 200 }, (_, index) => ((index * 37) % 101) + 1).join("\n");
const SUM = "(numbers) => numbers.reduce((sum, each) => sum + each, 0)";
const SAMPLE = "sample: (random) => Array.from({ length: 4 }, () => random.between(1, 100)).join('\\n'),";

/** A puzzle whose reference is a sum, and whose other variant does `mistake` first if it sees the number 77. */
function summing(
  name,
  mistake,
  { fields = "", ladder = "", plain = SUM, inputs = { "private/input.txt": NUMBERS }, prelude } = {},
) {
  const quick = `(numbers, context) => { if (numbers.includes(77)) { ${mistake} } return (${SUM})(numbers); }`;
  const variants = `[{ name: "plain", idea: "", solve: ${plain} }, { name: "quick", idea: "", solve: ${quick} }]`;
  box.puzzle(name, `${fields} parse: integers, part1: { variants: ${variants}, ${ladder} }`, { inputs, prelude });
}

test("a personal input is reduced, saved out of git, and the printed commands work", async () => {
  summing("wrong", "return 1;");
  const { status, stdout } = await box.run("stress wrong");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/\n\n {4}77\n\n {4}plain +77\n {4}quick +1\n/)]);
  const [, file] = /saved in (\S+)\./.exec(stdout);
  expect(box.read(file)).toBe("77\n");
  expect(String(box.git("check-ignore", file))).toContain(file);

  const [again, , record] = stdout.match(/(?<=pnpm )solve .*/g);
  expect(answersOf(await box.run(`${again} --json`))).toEqual([1]);
  expect((await box.run(record)).status).toBe(0);
  expect(JSON.parse(box.read("inputs/wrong/answers.json")).answers).toMatchObject([{ part1: 77 }]);
  // The saved file does not become the user's own input, and a second run may save it again.
  expect((await box.run("bench wrong --budget 0.1 --timeout 60")).stderr).toContain(
    "pnpm stress wrong input.txt --part 1 --variant plain --variant quick",
  );
  expect((await box.run("stress wrong --json")).records[0].counterexample.file).toBe(file);
});

test.each([
  ["an exception", 'throw new Error("boom");', "boom"],
  ["an endless loop", "for (;;);", "timed out"],
  ["a failed check", "return { answer: 77, solution: () => 0 };", "bad proof"],
])("%s is a finding", async (kind, mistake, message) => {
  const name = kind.replaceAll(" ", "-");
  summing(name, mistake, { ladder: 'check: () => "bad proof"', inputs: { "private/input.txt": "5\n77\n8" } });
  const { status, records } = await box.run(`stress ${name} --json --timeout 0.5`);
  const results = [
    { variant: "plain", answer: 77 },
    { variant: "quick", error: { message: expect.stringContaining(message) } },
  ];
  expect([status, records]).toMatchObject([
    1,
    [{ puzzle: name, part: 1, seed: 1, tried: 1, counterexample: { text: "77", results } }],
  ]);
});

test("a wrong answer is not traded for a crash on a smaller input", async () => {
  summing("slipping", "return numbers.length > 2 ? 1 : null.crash;");
  const { counterexample } = (await box.run("stress slipping --json")).records[0];
  expect([counterexample.text.split("\n").length, counterexample.results[1].answer]).toEqual([3, 1]);
});

test("agreement, no decision and nothing to compare each have their status", async () => {
  summing("right", "");
  summing("unsure", "return 1;", { plain: "() => Number.NaN" });
  box.puzzle("alone", `parse: integers, part1: ${SUM}`, { inputs: { "example.txt": "1" } });
  const runs = await Promise.all(["right", "unsure", "alone"].map((name) => box.run(`stress ${name} --json`)));
  expect(runs.map(({ status }) => status)).toEqual([0, 3, 2]);
  expect(runs.map(({ records }) => records)).toEqual([
    [{ puzzle: "right", part: 1, seed: 1, tried: 1, undecided: 0 }],
    [{ puzzle: "unsure", part: 1, seed: 1, tried: 1, undecided: 1 }],
    [],
  ]);
});

test("a cache that the variants share hides nothing, and nor does a changed prototype", async () => {
  const prelude = 'let kept; Object.defineProperty(Array.prototype, "one", { value: 1 });';
  summing("sharing", "return (kept ??= numbers.one);", { prelude, plain: `(numbers) => (kept ??= (${SUM})(numbers))` });
  expect((await box.run("stress sharing --json")).records[0].counterexample.text).toBe("77");
});

describe("samples", () => {
  test("bring their params, which the commands and the record repeat; the same seed gives the same run", async () => {
    const sample = "sample: (random) => ({ text: String(random.between(60, 90)), params: { size: 3 } }),";
    summing("sampled", "if (context.params.size === 3) return 1;", {
      fields: `params: { size: 99 }, ${sample}`,
      inputs: {},
    });
    const [one, other] = [
      await box.run("stress sampled --seed 5 --json"),
      await box.run("stress sampled --seed 5 --json"),
    ];
    expect(one.records).toEqual(other.records);
    expect(one.records[0].counterexample).toMatchObject({ text: "77", params: { size: "3" } });

    const [, , record] = (await box.run("stress sampled")).stdout.match(/(?<=pnpm )solve .*/g);
    expect(record).toContain("--param size=3");
    await box.run(record);
    expect(JSON.parse(box.read("inputs/sampled/answers.json")).answers).toMatchObject([
      { params: { size: "3" }, part1: 77 },
    ]);
  });

  test("go on until Ctrl-C, which reports what was tried", async () => {
    summing("endless", "", { fields: SAMPLE, inputs: {} });
    const run = box.start("stress endless --json --budget 100");
    await run.prints("tried");
    run.child.kill("SIGINT");
    expect(await run.ended).toMatchObject({ status: 0, records: [{ undecided: 0 }] });
  });
});

test("the end of the budget gives the smallest failure so far", async () => {
  summing("dawdling", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40); return 1;", {
    plain: `(numbers) => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500), (${SUM})(numbers))`,
  });
  const { status, stdout } = await box.run("stress dawdling --budget 1.8 --timeout 5");
  expect([status, stdout]).toEqual([1, expect.stringContaining("cut short")]);
});

test("an outside program or a revision can be the reference", async () => {
  const box = committed;
  const only = (body) =>
    box.puzzle("single", `parse: integers, part1: ${body}`, { inputs: { "private/input.txt": "5\n77\n8" } });
  only(SUM);
  box.git("init");
  box.git("add", ".");
  box.git("commit", "--message", "Right");
  only(`(numbers) => (numbers.includes(77) ? 1 : (${SUM})(numbers))`);
  box.write(
    "sum.cjs",
    `console.log("Part 1:", (${SUM})(require("fs").readFileSync(0, "utf8").match(/\\d+/g).map(Number)))`,
  );
  for (const flags of [
    ["--vs", `"${process.execPath}" sum.cjs`],
    ["--against", "HEAD"],
  ]) {
    const { counterexample } = (await box.run(["stress", "single", "--json", ...flags])).records[0];
    expect(counterexample).toMatchObject({ text: "77", results: [{ variant: flags[1], answer: 77 }, { answer: 1 }] });
  }
});

test("--param is laid over the puzzle's params by their types, and a name that it lacks is bad usage", async () => {
  const fields = "params: { steps: 1, big: 1n, word: 'a', list: [1] }, examples: [{ text: 'x', part1: 'as declared' }]";
  box.puzzle(
    "tuned",
    `${fields}, parse: String, part1: (_, { params: p }) => [p.steps + 1, p.big + 1n, p.word + 1, p.list[1]].join()`,
  );
  const solve = (settings) => box.run(`solve tuned --json ${settings.replace(/\S+/g, "--param $&")}`);
  const [good, unknown, mistyped] = await Promise.all(
    ["steps=5 big=9007199254740993 word=7 list=[3,4]", "step=1", "steps=many"].map(solve),
  );
  expect([good.status, answersOf(good)]).toEqual([0, ["6,9007199254740994,71,4"]]);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("steps, big, word, list")]);
  expect([mistyped.status, mistyped.stderr]).toEqual([2, expect.stringContaining("takes a number")]);
});

test.each([
  [
    "day23-long-walk",
    "5-pruned.ts",
    "Math.max(longestInto[next], weights[arc])",
    "weights[arc]",
    "cells",
    "pruned",
    60,
  ],
  [
    "ricochet-robots",
    "10-collisions.ts",
    "(end - other) * step >= 0",
    "(end - other) * step > 0",
    "bfs",
    "collisions",
    250,
  ],
  [
    "multi-player-maze",
    "5-a-star.ts",
    "Math.max(...toGoals, ...toPlayers)",
    "toGoals.reduce((a, b) => a + b)",
    "ordered",
    "a-star",
    15,
  ],
])(
  "a mistake planted in %s comes down to a small valid input",
  async (puzzle, rung, right, wrong, reference, mistaken, most) => {
    const path = `puzzles/${puzzle}/src/variants/${rung}`;
    expect(box.read(path)).toContain(right);
    box.write(path, box.read(path).replace(right, wrong));
    const { status, records } = await box.run(
      `stress ${puzzle} --part 1 --variant ${reference} --variant ${mistaken} --budget 90 --json`,
    );
    const { text, file, results } = records[0].counterexample;
    expect([status, results[1].variant]).toEqual([1, mistaken]);
    expect(text.length).toBeLessThanOrEqual(most);
    expect(answersOf(await box.run(`solve ${puzzle} ${file} --part 1 --json`))).toEqual([results[0].answer]);
  },
);
