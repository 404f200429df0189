import { expect, test } from "vitest";
import { linesForPart, mentions } from "./read-output.ts";

const numbersFor = (output, part) =>
  [1, 2, 5, 7].filter((answer) =>
    mentions(Object.values(linesForPart(output, part)).flat().join("\n"), String(answer)),
  );

test.each([
  "Part 1: 5\nPart 2: 7\n",
  "part_2 = 7\r\npart_1 = 5\r\n",
  "Part one: 5, part two: 7",
  "5 (part 1)\n7 (part 2)",
  "Part 1:\n5\n\nPart 2:\n7",
  "--- Part 1 ---\nThe answer is 5.\n--- Part 2 ---\nThe answer is 7.",
  "Part 1 gives:\n5\nPart 2 gives:\n7",
])("each part's answer, and no other number, is found in %j", (output) => {
  expect([numbersFor(output, 1), numbersFor(output, 2)]).toEqual([[5], [7]]);
});

test("an output that names only the other part holds no answer", () => {
  expect(numbersFor("Part 1: 5", 2)).toEqual([]);
});

test("a line without a label may hold either answer", () => {
  expect(numbersFor("5\n7", 2)).toEqual([5, 7]);
  expect(linesForPart("Solving part 1 now\nResult: 5", 1).unlabelled).toEqual(["Result: 5"]);
});

test.each([
  ["It is 3.", "3", true],
  ["94, 154", "154", true],
  ["(3, 4)", "3,4", true],
  ["got 3.5", "3.5", true],
  ["-3", "-3", true],
  ["-3", "3", false],
  ["13", "3", false],
  ["3.5 ms", "3", false],
  ["3.5 ms", "5", false],
  ["3,4,5", "3,4", false],
  ["3,4,5", "4,5", false],
  ["co,de,ka", "co", false],
  ["3", "", false],
])("whether %j holds the whole answer %j is %s", (text, answer, expected) => {
  expect(mentions(text, answer)).toBe(expected);
});
