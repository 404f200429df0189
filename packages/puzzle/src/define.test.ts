import { expect, test } from "vitest";
import { definePuzzle } from "./define.ts";

test("variants that a function makes become a plain list", () => {
  const { part1 } = definePuzzle({
    title: "T",
    parse: Number,
    part1: { variants: (variant) => [2, 3].map((n) => variant({ name: `x${n}`, idea: "", solve: (x) => x * n })) },
  });
  expect(part1.variants.map(({ name, solve }) => [name, solve(5)])).toEqual([
    ["x2", 10],
    ["x3", 15],
  ]);
});
