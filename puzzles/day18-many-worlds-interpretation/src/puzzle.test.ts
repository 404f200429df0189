import { conformance, parseText } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true });

test.each([
  ["@a\na.", 2, "a second"],
  ["@@@\n.@@", 2, "a fifth entrance"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseText(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});
