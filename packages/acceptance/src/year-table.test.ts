// `bench 2018 --readme` keeps a table to share in the root README.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.fixture.ts";

const box = sandbox();

test("the table has each day's link, stars and times, no answer, and leaves the user's bytes alone", async () => {
  const inputs = { "private/input.txt": "1" };
  box.puzzle("day01-first", 'title: "A | [b]", parse: String, part1: () => 987654, part2: () => UNSOLVED', {
    inputs,
    year: 2018,
    day: 1,
  });
  box.puzzle("day02-second", "parse: String, part1: () => { throw new Error('987654'); }", {
    inputs,
    year: 2018,
    day: 2,
  });
  await box.run("submit 2018/1 --verdict right");
  const [before, after] = [Buffer.from("# Caf\xe9\r\n", "latin1"), Buffer.from("My notes.\r\n")];
  box.write("README.md", before);
  await box.run("bench 2018 --readme --budget 0.1 --timeout 60");
  box.write("README.md", Buffer.concat([readFileSync(box.path("README.md")), after]));
  await box.run("bench 2018 --readme --budget 0.1 --timeout 60");

  const page = readFileSync(box.path("README.md"));
  expect([page.subarray(0, before.length), page.subarray(-after.length)]).toEqual([before, after]);
  const rows = String(page)
    .split("\r\n")
    .filter((line) => /^\| /.test(line));
  expect(rows.map((row) => row.replace(/[\d.]+ [µm]s/g, "T"))).toEqual([
    "| Day | 2018 | Stars | Part 1 | Part 2 | Both |",
    "| 1 | [A \\| \\[b\\]](puzzles/day01-first) | ★ | T | not solved yet | T |",
    "| 2 | [T](puzzles/day02-second) |  | threw |  |  |",
    "|  | **Total** | 1 ★ | T |  | **T** |",
  ]);
  expect(String(page)).toContain("leave out 2 parts");
  expect(String(page)).not.toContain("987654");
  expect(box.has("puzzles/day01-first/README.md")).toBe(false);
});
