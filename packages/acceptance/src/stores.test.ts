import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersOf, sandbox, start } from "./sandbox.fixture.ts";

const box = sandbox();
const fixture = (name) => readFileSync(new URL(`stored-formats/${name}`, import.meta.url), "utf8");

describe("answers", () => {
  const ANSWERS = "inputs/echo/answers.json";
  const returning = (expression) => box.puzzle("echo", `parse: Number, part1: (n) => ${expression}`);
  const solve = (flags = "", input = "5") => box.run(`solve echo - --json ${flags}`.trim(), { input });

  test("a record follows the input's content, holds for any type of 5, and is replaced only when asked", async () => {
    returning("n");
    await solve();
    expect(box.has(ANSWERS)).toBe(false);
    await solve("--record");
    for (const five of ["5n", '"5"']) {
      returning(five);
      expect((await solve("", "\ufeff5\r\n\r\n")).records[0].parts[0]).toMatchObject({
        verdict: "right",
        proved: false,
      });
    }
    returning("0");
    expect(await solve("", "6")).toMatchObject({
      status: 0,
      records: [{ parts: [{ answer: 0, verdict: "unknown" }] }],
    });
    expect(await solve()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("the answer changed: 5 was recorded"),
    });
    expect((await solve("--record")).status).toBe(1);
    expect(JSON.parse(box.read(ANSWERS)).answers[0].part1).toBe(5);
    expect((await solve("--record --replace")).status).toBe(0);
    expect(JSON.parse(box.read(ANSWERS)).answers).toMatchObject([{ part1: 0 }]);
  });

  test("a number past 2^53 and NaN are flagged, a bigint is exact, and an unwritten part is no failure", async () => {
    returning("[2 ** 53 + 1, NaN, 9007199254740993n, UNSOLVED][n - 1]");
    for (const unsafe of ["1", "2"]) {
      expect(await solve("--record", unsafe)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("not a safe answer"),
      });
    }
    expect(answersOf(await solve("", "3"))).toEqual(["9007199254740993"]);
    expect(await solve("", "4")).toMatchObject({ status: 0, records: [{ parts: [{ unsolved: true }] }] });
  });

  test("block letters are read, and shown aligned", async () => {
    returning(JSON.stringify("#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###"));
    expect((await box.run("solve echo -", { input: "9" })).stdout).toMatch(
      /Answer {2}HI .*\n {4}#\.\.#\.###\n {4}#\.\.#\.\.#\./,
    );
  });

  test("runs at the same time all keep their records", async () => {
    box.remove(ANSWERS);
    returning("n");
    await Promise.all([1, 2, 3, 4, 5, 6].map((n) => solve("--record", String(n))));
    expect(
      JSON.parse(box.read(ANSWERS))
        .answers.map(({ part1 }) => part1)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test.skipIf(process.platform === "win32")("a write that finds no room leaves the store as it was", async () => {
    const before = box.read(ANSWERS);
    const limited = [
      "-c",
      'ulimit -f 1; exec "$@"',
      "sh",
      process.execPath,
      box.launcher,
      "solve",
      "echo",
      "-",
      "--record",
    ];
    const result = await start("sh", limited, { cwd: box.root, input: "7" }).ended;
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot write") });
    expect(box.read(ANSWERS)).toBe(before);
    expect(readdirSync(box.path("inputs/echo"))).toEqual(["answers.json"]);
  });

  test.each([
    ['{"version": 1, "answ', "is damaged"],
    ['{"version": 1, "answers": [{"hash": 3}]}', "is damaged at answers.0.hash"],
    ['{"version": 2, "results": {}}', "newer format version 2"],
  ])("the store %s is reported and left untouched, and the answer is still given", async (stored, message) => {
    box.write(ANSWERS, stored);
    const result = await solve("--record");
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(answersOf(result)).toEqual([5]);
    expect(box.read(ANSWERS)).toBe(stored);
  });
});

// These files are what released versions wrote. Add to them, and never change one.
describe("version 1 of each stored format opens", () => {
  box.puzzle("kept", "parse: Number, part1: (n) => n, part2: (n) => n * 2", {
    year: 2020,
    day: 1,
    inputs: { "private/input.txt": "41\n" },
  });

  test("answers, which a rewrite keeps whole", async () => {
    box.write("inputs/kept/answers.json", fixture("answers.v1.json"));
    expect((await box.run("solve kept --part 1 --json")).records[0].parts[0].verdict).toBe("right");
    await box.run("solve kept - --record", { input: "1" });
    const { answers } = JSON.parse(box.read("inputs/kept/answers.json"));
    expect(answers).toEqual([...JSON.parse(fixture("answers.v1.json")).answers, expect.objectContaining({ part2: 2 })]);
  });

  test("the site's pace", async () => {
    box.write(".switchback/site.json", fixture("site.v1.json"));
    const result = await box.run("submit kept", {
      env: { AOC_BASE_URL: "http://127.0.0.1:1", AOC_SESSION: "made-up" },
    });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("asked for a pause") });
  });

  test("guesses", async () => {
    box.write("inputs/kept/private/guesses.json", fixture("guesses.v1.json"));
    expect(await box.run("solve kept")).toMatchObject({ status: 1, stdout: expect.stringContaining("80 is too high") });
  });

  test("a baseline", async () => {
    box.write(".switchback/baselines/old.json", fixture("baseline.v1.json"));
    // The budget allows several rounds, since a single one gets no verdict on a busy machine.
    const { records, stderr } = await box.run("bench kept --part 1 --budget 20 --against old --json");
    expect(records[0].baseline.verdict).toBe("faster");
    expect(stderr).toContain("does not say which answer and params");
    expect(stderr).toContain("machine differs: it was Node v20.19.0, Example CPU");
  });
});
