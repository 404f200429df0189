import { expect, test } from "vitest";
import { bisect, IntervalSet, polygonArea } from "./index.ts";

test.each([
  ["bigint", () => bisect(0n, 5n, () => true)],
  ["bigint", () => new IntervalSet([[1, 5]]).has(3n)],
  [
    "a corner is",
    () =>
      polygonArea([
        [0, 0, 0],
        [1, 0, 5],
        [0, 1, 0],
      ]),
  ],
])("refusal %#: %s", (message, call) => {
  expect(call).toThrow(message);
});
