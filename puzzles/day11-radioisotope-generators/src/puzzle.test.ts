import { conformance, parseText, testContext } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

conformance(import.meta.url, { fuzz: true, samples: 15 });

test("a microchip that starts two floors above its generator is fetched in the fewest rides", () => {
  const items = [0, 0, 0, 2];
  for (const { solve } of puzzle.part1.variants) {
    expect([items, [...items, 0, 0, 0, 0]].map((start) => solve(start, testContext()))).toEqual([11, 35]);
  }
});

test.each([
  ["The first floor contains a box.", 1, "is no generator or microchip"],
  ["The first floor contains nothing relevant.\n\nThe third floor", 3, "The second floor contains"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseText(puzzle, text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  );
});
