import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const ladder = (solvers) =>
  `{ variants: [${Object.entries(solvers).map(([name, solve]) => `{ name: ${JSON.stringify(name)}, idea: "Idea.", solve: ${solve} }`)}] }`;
const byVariant = ({ records }) => Object.fromEntries(records.map((record) => [record.variant, record]));
const inputs = { "generated.txt": "3 1 2" };
const SLEEP = "const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);";

describe("answers come first", () => {
  test("a variant that is wrong, throws, declines or runs out keeps its row, gets no rank, and costs the others nothing", async () => {
    const solvers = {
      endless: "() => { for (;;); }",
      constant: "() => 42",
      throwing: '() => { throw new Error("boom"); }',
      declining: '() => { throw new Declined("too big"); }',
      hoarding: "() => { for (const hoard = []; ; ) hoard.push(new Uint8Array(1 << 24).fill(1)); }",
      chatty: '(xs) => { console.log("{noise"); process.stdout.write("{noise\\n"); return xs.length; }',
      instant: "(xs) => xs.length",
    };
    box.puzzle("mixed", `parse: integers, part1: ${ladder(solvers)}, examples: [{ text: "3 1 2", part1: 3 }]`);
    const result = await box.run("bench mixed --examples --budget 1 --timeout 4 --memory 64 --json --out mixed.md");
    const rows = byVariant(result);
    expect(result.status).toBe(1);
    const errors = {
      endless: "timed out",
      constant: "wrong: answered 42",
      throwing: "boom",
      declining: "declines: too big",
      hoarding: "memory",
    };
    for (const [name, message] of Object.entries(errors)) {
      expect(rows[name].error.message).toContain(message);
      expect(rows[name]).not.toHaveProperty("rank");
      expect(rows[name]).not.toHaveProperty("medianMs");
    }
    const number = expect.any(Number);
    expect(rows.instant).toMatchObject({
      answer: 3,
      default: true,
      rank: number,
      medianMs: number,
      coldMs: number,
      stats: {},
    });
    expect(rows.chatty).toMatchObject({ answer: 3, default: false, rank: number });
    expect(result.all + box.read("mixed.md")).not.toMatch(/noise|NaN|Infinity/);
  });

  test("a variant that is right on one input only is named with the input, in a table of variants by inputs", async () => {
    const part = ladder({ plain: "(xs) => Math.max(...xs)", hasty: "(xs) => xs[0]" });
    box.puzzle("hasty", `parse: integers, part1: ${part}`, { inputs: { "mine.txt": "9 1", "theirs.txt": "1 9" } });
    const { status, stdout } = await box.run("bench hasty mine theirs --budget 0.1");
    expect(status).toBe(1);
    expect(stdout).toMatch(/theirs.txt[^#]*#[^#]*hasty \(default\) +disagrees: answered 1, but "plain" answered 9/);
    expect(stdout).toMatch(/Variant +mine.txt +theirs.txt\n.*\nhasty \(default\) +\S+ \S+ +disagrees/);
  });

  test("neither a majority nor a record settles a dispute, until the site accepts the record", async () => {
    const part = ladder({ lone: "() => 1", drifting: "() => ++calls", second: "() => 2", third: "() => 2" });
    box.puzzle("outvoted", `parse: integers, part1: ${part}`, { inputs, prelude: "let calls = 0;" });
    async function outcomes(more = "") {
      const { status, records } = await box.run(`bench outvoted --budget 0.1 --timeout 60 --json${more}`);
      return [status, ...records.map(({ rank, error }) => rank ?? error.message)];
    }
    const lone = 'disagrees: answered 1, but "second" answered 2';
    const drifting = expect.stringContaining("2 when run again");
    const other = 'disagrees: answered 2, but "lone" answered 1';
    expect(await outcomes()).toEqual([1, lone, drifting, other, other]);

    await box.run("solve outvoted --variant lone --record");
    const changed = "the answer changed: 1 was recorded";
    expect(await outcomes()).toEqual([1, lone, drifting, ...Array(2).fill(`${other}, and ${changed}`)]);
    expect(await outcomes(" --variant third")).toEqual([1, `disagrees: answered 2, but ${changed}`]);

    const store = JSON.parse(box.read("inputs/outvoted/answers.json"));
    store.answers[0].accepted = [1];
    box.write("inputs/outvoted/answers.json", JSON.stringify(store));
    expect(await outcomes()).toEqual([1, 1, drifting, ...Array(2).fill("wrong: answered 2, but the site accepted 1")]);
  });
});

describe("fairness", () => {
  test("each variant has processes of its own, which take turns, with the input parsed afresh", async () => {
    const prelude = `import { appendFileSync } from "node:fs";
      const visit = (name, xs) => (appendFileSync("visits.log", name + process.pid + "\\n"), sleep(5), xs.pop());`;
    const part = ladder({ a: '(xs) => visit("a", xs)', b: '(xs) => visit("b", xs)' });
    box.puzzle("twins", `parse: integers, part1: ${part}`, { inputs, prelude: prelude + SLEEP });
    const { records } = await box.run("bench twins --budget 0.5 --timeout 60 --json");
    expect(records).toMatchObject([{ answer: 2 }, { answer: 2 }]);
    const visits = box.read("visits.log").trim().split("\n");
    const processes = new Set(visits);
    expect(new Set(visits.map((visit) => visit.slice(1))).size).toBe(processes.size);
    expect(visits.filter((visit, index) => visit !== visits[index - 1]).length).toBeGreaterThan(processes.size);
  });

  test("solve and bench run code in which a named closure and an imported helper cost nothing extra", async () => {
    box.write("puzzles/bare/src/helper.ts", "export const twice = (n: number) => n * 2;");
    const prelude =
      'import { twice } from "./helper.ts";\nfunction hot(n: number) { const named = () => twice(n); return named(); }';
    box.puzzle("bare", 'parse: integers, part1: () => String(hot).replace(/\\s+/g, " ")', { inputs, prelude });
    const source = "function hot(n) { const named = () => twice(n); return named(); }";
    expect((await box.run("solve bare --json")).records[0].parts[0].answer).toBe(source);
    expect((await box.run("bench bare --budget 0.1 --timeout 60 --json")).records[0].answer).toBe(source);
  });

  test("`memoize` starts empty for each call, and a cache written by hand ranks by its first calls", async () => {
    const prelude = `import { memoize } from "@switchback/search";
      function work() { let sum = 0; for (let n = 0; n < 300_000; n++) sum = n % 3 ? sum ^ n : sum + 1; return 3; }
      let [calls, computed, kept] = [0, 0];
      const memo = memoize((n) => (computed++, work()));`;
    const part = ladder({
      byHand: "() => (kept ??= work())",
      library: "() => (calls++, memo(1) + memo(1) - 3 + calls - computed)",
      plain: "work",
    });
    box.puzzle("memo", `parse: integers, part1: ${part}`, { inputs, prelude });
    box.puzzle("keeper", "parse: integers, part1: () => (kept ??= work())", { inputs, prelude, year: 1980, day: 1 });
    expect((await box.run("bench 1980 --budget 0.5 --timeout 60")).stderr).toContain("keeper: a result is kept");
    const { byHand, library, plain } = byVariant(await box.run("bench memo --budget 0.5 --timeout 60 --json"));
    expect(byHand).toMatchObject({ note: expect.stringContaining("kept between calls"), samples: byHand.rounds });
    expect([library.error, library.note, plain.note]).toEqual([undefined, undefined, undefined]);
  });
});

test("when no variant finishes, the status is that of a limit", async () => {
  box.puzzle("endless", "parse: integers, part1() { for (;;); }", { inputs });
  expect(await box.run("bench endless --budget 0.1")).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("timed out"),
  });
});

describe("outputs", () => {
  const odd = '=<b>&"|';
  box.puzzle(
    "shown",
    `parse: integers, part1: ${ladder({ [odd]: "(xs, { report }) => (report({ states: 1234 }), xs.length)" })}`,
    { inputs },
  );
  const bench = (...args) => box.run(["bench", "shown", "--budget", "0.1", "--timeout", "60", ...args]);

  test("the table has a header and six columns", async () => {
    const { stdout } = await bench();
    expect(stdout).toContain(`Node ${process.version}`);
    expect(stdout).toMatch(/generated.txt: 3\n# +Variant +First call +Warm +Ratio \(95% interval\) +States +Memory\n/);
    expect(stdout).toMatch(/fastest +1,234 .* MiB\n/);
  });

  test("long names and messages stay within 100 columns", async () => {
    const part = ladder({
      ["long".repeat(20)]: "() => 1",
      other: "() => 1",
      no: '() => { throw new Declined("why ".repeat(60)); }',
    });
    box.puzzle("wide", `parse: integers, part1: ${part}`, { inputs });
    const { stdout } = await box.run("bench wide --budget 0.1 --timeout 60");
    expect(stdout.match(/why/g)).toHaveLength(60);
    expect(stdout.split("\n").filter((line) => line.length > 100)).toEqual([]);
  });

  test.each([
    ["json", JSON.stringify(odd)],
    ["csv", `"'=<b>&""|"`],
    ["md", '=\\<b\\>\\&"\\|'],
    ["svg", "=&lt;b&gt;&amp;&quot;|"],
  ])("in .%s, a variant's name stays text", async (extension, written) => {
    expect((await bench("--out", `out/result.${extension}`)).status).toBe(0);
    expect(box.read(`out/result.${extension}`)).toContain(written);
  });

  test("--readme rewrites its own section and nothing else", async () => {
    box.write("puzzles/shown/README.md", "Before\n<!-- bench -->\nstale\n<!-- /bench -->\nAfter\n");
    await bench("--readme");
    expect(box.read("puzzles/shown/README.md")).toMatch(
      /^Before\n<!-- bench -->\n!.*ladder.svg[\s\S]*1,234[\s\S]*<!-- \/bench -->\nAfter\n$/,
    );
    expect(box.read("puzzles/shown/ladder.svg")).toContain("States a second");
  });

  test("a baseline gives a verdict only on the same work, and a newer one is left untouched", async () => {
    await bench("--save", "before");
    const { records, stderr } = await bench("--against", "before", "--json");
    expect(records[0].baseline.verdict).toMatch(/faster|slower|no clear difference/);
    expect(stderr).toContain("weaker comparison");
    expect(stderr).not.toContain("save it again");
    const saved = JSON.parse(box.read(".switchback/baselines/before.json"));
    expect(saved.rows).toMatchObject([{ answer: 3, params: "{}", keptResults: false, busy: expect.any(Boolean) }]);
    for (const [change, note] of [
      [{ hash: "other" }, "another input"],
      [{ answer: 4 }, "answered 4 then"],
      [{ params: "{ size: 7 }" }, "params have changed"],
      [{ keptResults: true }, "kept results"],
    ]) {
      box.write(
        ".switchback/baselines/other.json",
        JSON.stringify({ ...saved, rows: [{ ...saved.rows[0], method: "paired", ...change }] }),
      );
      const { status, records } = await bench("--against", "other", "--fail-slower", "10", "--json");
      expect([status, records[0].baseline]).toEqual([
        2,
        { verdict: "not comparable", note: expect.stringContaining(note) },
      ]);
    }
    box.write(".switchback/baselines/future.json", '{"version":9}');
    for (const name of ["future", "../escape"]) expect((await bench("--save", name)).status).toBe(2);
    expect(box.read(".switchback/baselines/future.json")).toBe('{"version":9}');
  });

  test("an outside program that does not print the answer has no rank", async () => {
    const printing = (text) => ["--vs", `"${process.execPath}" -p "'${text}'"`];
    const outputs = ["", "13 in 3.5 ms", "Part 1: 4, part 2: 3"];
    const { status, records } = await bench(...outputs.flatMap(printing), "--json");
    const lacking = outputs.map(() => "disagrees: the answer 3 is not in its output");
    expect([status, ...records.map(({ rank, error }) => rank ?? error.message)]).toEqual([1, 1, ...lacking]);
  });

  test("an outside program gets the file as one argument, whatever its name holds", async () => {
    const name = "a b; touch oops $(touch oops) '$&'.txt";
    box.write(name, "1 2");
    box.write(
      "peer.cjs",
      'if (process.argv.length !== 3) process.exit(9); console.log(require("fs").readFileSync(process.argv[2], "utf8").split(" ").length);',
    );
    const { status, records } = await bench(name, "--vs", `"${process.execPath}" peer.cjs {}`, "--json");
    expect(status).toBe(0);
    expect(records[1]).toMatchObject({ wholeProcess: true, medianMs: expect.any(Number) });
    expect(records[1]).not.toHaveProperty("note");
    expect(box.has("oops")).toBe(false);
  });
});

describe("a year", () => {
  box.puzzle("day01-b", "parse: integers, part1: () => 1, part2: () => 2", { inputs, year: 1990, day: 10 });
  box.puzzle("day02-a", `parse: integers, part1: ${ladder({ low: "() => 3", top: "() => 3" })}`, {
    inputs,
    year: 1990,
    day: 2,
  });

  test("is solved in order of day, with a total, and --out writes the table", async () => {
    const { stdout } = await box.run("solve 1990 --out year.csv");
    expect(stdout).toMatch(/^Puzzle.*\nday02-a.*\nday01-b.*\nday01-b.*\nTotal +[\d.]+ .s\n$/);
    expect(box.read("year.csv")).toMatch(/^puzzle,.*\nday02-a,1990,2,shipped input,1,3,/);
    expect(await box.run("solve 1991")).toMatchObject({ status: 2, stderr: "There is no puzzle of 1991 here.\n" });
  });

  test("is benchmarked by its defaults", async () => {
    const { records } = await box.run("bench 1990 --budget 0.1 --timeout 60 --json --out year.md");
    expect(records.map(({ variant }) => variant)).toEqual(["top", "default", "default"]);
    expect(box.read("year.md")).toMatch(/day02-a.*\n.*day01-b part 1.*\n.*day01-b part 2.*\n\| Total \| [\d.]+ /);
  });

  test("gives way to a puzzle of that name", async () => {
    box.puzzle("game-2048", "parse: integers, part1: () => 4", { inputs });
    expect((await box.run("solve 2048 --json")).records).toMatchObject([{ puzzle: "game-2048" }]);
  });
});

test("--profile names the costliest function with its line, and leaves out the profiler", async () => {
  const prelude = "function costly() { let sum = 0; for (let n = 0; n < 1e8; n++) sum ^= n; return sum; }";
  box.puzzle("hot", "parse: integers, part1: () => costly()", { inputs, prelude });
  const { stdout } = await box.run("solve hot --profile");
  expect(stdout).toMatch(
    /your code \d+%, libraries \d+%, garbage collection \d+%\n.* costly +puzzles\/hot\/src\/puzzle.ts:2\n/,
  );
  expect(stdout).not.toMatch(/dispatch|thread.cjs/);
});
