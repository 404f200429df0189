import { expect, test } from "vitest";
import { checkHike } from "./check.ts";

const text = ["#.##", "#.<#", "#..#", "#.##"].join("\n");
const hikeOf = (cells) => cells.split(" ").map((cell) => [...cell].map(Number));

test("a slope binds only while it is icy", () => {
  const hike = hikeOf("10 11 21 22 12 13");
  expect(checkHike({ text, slopes: "dry" }, hike, 5)).toBeUndefined();
  expect(checkHike({ text, slopes: "icy" }, hike, 5)).toBe("step 3 does not follow the slope at 2,1");
});

test.each([
  ["10 11 12 13", 4, "has 3 steps"],
  ["11 12 13", 2, "does not start"],
  ["10 11 12", 2, "does not end"],
  ["10 11 01 02 12 13", 5, "leaves the trails"],
  ["10 11 21 11 12 13", 5, "returns to 1,1"],
  ["10 11 22 12 13", 4, "jumps"],
])("finds the fault in %s", (cells, answer, fault) => {
  expect(checkHike({ text, slopes: "dry" }, hikeOf(cells), answer)).toContain(fault);
});
