import { expect, test } from "vitest";
import { ruledOut } from "./guesses.ts";

test("bounds compare as exact integers, for one input and part", () => {
  const guesses = [
    { hash: "a", part: 1, answer: "9007199254740993", verdict: "too-high" },
    { hash: "a", part: 1, answer: "99", verdict: "too-low" },
  ];
  const isOpen = (answer, other) => ruledOut(guesses, { hash: "a", part: 1, answer, ...other }) === undefined;
  expect(["-5", "99", "100", "9007199254740992", "9007199254740994", "abc"].map((answer) => isOpen(answer))).toEqual([
    false,
    false,
    true,
    true,
    false,
    true,
  ]);
  expect(["98.5", " 99 ", "099", "99.5"].map((answer) => isOpen(answer))).toEqual([false, false, false, true]);
  expect([isOpen("99", { part: 2 }), isOpen("99", { hash: "b" })]).toEqual([true, true]);
});
