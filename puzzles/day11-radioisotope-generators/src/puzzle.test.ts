import { conformance, parseText } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true, samples: 15 });

test.each([
  ["The first floor contains a box.", 1, "is no generator or microchip"],
  ["The first floor contains nothing relevant.\n\nThe third floor", 3, "The second floor contains"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseText(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});
