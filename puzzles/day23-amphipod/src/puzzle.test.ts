import { conformance, parseText } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true, samples: 1 });

test.each([
  ["#############\n#...........#\n###A#A#A#B###", 3, "one A too many"],
  ["#############\n#.....A.....#", 2, "row 2 of the burrow"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseText(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});
