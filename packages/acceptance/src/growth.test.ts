import { expect, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const box = sandbox();
const QUICKLY = "--budget 0.1 --timeout 60";

test("--sizes checks the answers at each size, and saves an input on which they differ for stress", async () => {
  box.puzzle(
    "grown",
    `parse: integers, generate: (random, { size }) => Array.from({ length: size }, () => random.below(9)).join(" "),
    part1: { variants: [
      { name: "plain", idea: "Count.", solve: (xs) => xs.length },
      { name: "capped", idea: "Count to 50.", solve: (xs) => Math.min(xs.length, 50) },
    ] }`,
  );
  const { status, records, stderr } = await box.run(`bench grown --sizes 100,5,20 ${QUICKLY} --json --out grown.csv`);
  expect(status).toBe(1);
  expect(records.map(({ size, answer }) => `${size}:${answer}`).join(" ")).toBe("5:5 5:5 20:20 20:20 100:100 100:50");
  expect(records.map(({ exponent }) => typeof exponent)).toEqual(Array(6).fill("number"));
  expect(box.read("grown.csv")).toContain(",size,exponent,");
  const [, file] = /at size 100: .*\n.*stress grown (\S+) --part 1/.exec(stderr);
  expect(box.read(file)).toBe((await box.run("generate grown --size 100")).stdout);
});

test("--param measures along a number, leaves a text's commas alone, and keeps its own README section", async () => {
  const fields = `parse: integers, params: { steps: 1n, other: 1, word: "" },
    part1: (xs, { params }) => params.word + params.steps`;
  box.puzzle("stepped", fields, { inputs: { "generated.txt": "1" } });
  box.write("puzzles/stepped/README.md", "<!-- bench -->\nkept\n<!-- /bench -->\n");
  const { records } = await box.run(`bench stepped --param steps=1000,10 --param word=a,b ${QUICKLY} --json --readme`);
  expect(records).toMatchObject([
    { size: 10, answer: "a,b10" },
    { size: 1000, answer: "a,b1000" },
  ]);
  expect(box.read("puzzles/stepped/README.md")).toMatch(/kept.*growth\.svg.*by steps.*\| 10 \| 1,000 \| Exponent/s);
  expect(box.read("puzzles/stepped/growth.svg")).toContain("<polyline");

  const refusals = {
    "--sizes 10,20": "generate: (random, { size",
    "--sizes 10,x": "whole numbers from 1",
    "--param steps=0,5": "above 0",
    "--param steps=1,2 --param other=1,2": "Only one --param",
    "--sizes 1,2 --param steps=1,2": "not along both",
  };
  for (const [flags, message] of Object.entries(refusals))
    expect(await box.run(`bench stepped ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
});

test("a size that counts positions is refused, since no solve grows with it", async () => {
  const split = "split: (text) => lines(text).map((line, index) => ({ text: line, line: index + 1 }))";
  box.puzzle(
    "games",
    `${split}, generate: (_, { size }) => Array(size).fill("a").join("\\n"), parse: String, part1: () => 1`,
  );
  expect(await box.run("bench games --sizes 1,3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("holds 3"),
  });
});
