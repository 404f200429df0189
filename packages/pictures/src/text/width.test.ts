import { expect, test } from "vitest";
import { shorten, widthOf } from "./width.ts";

const FAMILY = "👨‍👩‍👧";

test("Chinese and a joined emoji are two columns wide, and an accent is none", () => {
  expect(["猫", FAMILY, "e\u0301", "ｱ"].map(widthOf)).toEqual([2, 2, 1, 1]);
});

test("a text is cut between whole characters", () => {
  expect(shorten(FAMILY.repeat(3), 6)).toBe(FAMILY.repeat(3));
  expect(shorten(FAMILY.repeat(3), 4)).toBe(`${FAMILY}…`);
});
