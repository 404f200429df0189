import { expect, test } from "vitest";
import { whyImplausible } from "./candidate.ts";

test.each([
  ["undefined", "missing or broken"],
  ["3,NaN", "missing or broken"],
  [String(1e21), "missing or broken"],
  ["", "blank"],
  ["7\0", "invisible"],
  ["#.\n.#", "several lines"],
])("%j cannot be an answer", (answer, cause) => {
  expect(whyImplausible(answer)).toContain(cause);
});
