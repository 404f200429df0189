import { conformance, parseText, solveText } from "@switchback/testing";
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

test("a vault with no room for four robots has a part 1, and says that it has no part 2", async () => {
  const solvePart = (part) => solveText(import.meta.url, "#####\n#a@b#\n#####", { part });
  expect((await solvePart(1)).answer).toBe(3);
  expect((await solvePart(2)).fault).toMatchObject({
    kind: "input",
    message: expect.stringContaining(":2:3: this vault has no part 2"),
  });
});
