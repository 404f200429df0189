import { expect, test } from "vitest";
import { filledLines, integers, lines, paragraphs } from "./text.ts";

test("lines keep their spaces, and an empty text has none", () => {
  expect(lines("  a\n\nb  ")).toEqual(["  a", "", "b  "]);
  expect(lines("")).toEqual([]);
});

test("paragraphs are set apart by any run of blank lines", () => {
  expect(paragraphs("a\nb\n\n \n  c")).toEqual(["a\nb", "  c"]);
});

test("a dash is a sign, except between two numbers", () => {
  expect(integers("x=-7, 3-7 +2 -0")).toEqual([-7, 3, 7, 2, 0]);
});

test("an integer that would lose digits is refused", () => {
  expect(() => integers("9007199254740993")).toThrow("past 2^53");
});

test("filled lines keep their numbers", () => {
  expect(filledLines(" a\n \t\n\nb ")).toEqual([
    { text: "a", line: 1 },
    { text: "b", line: 4 },
  ]);
});

test("a line may end in CRLF", () => {
  expect(lines("a\r\nb")).toEqual(["a", "b"]);
  expect(paragraphs("a\r\n\r\nb")).toEqual(["a", "b"]);
});
