import { expect, test } from "vitest";
import { matchPuzzles } from "./puzzles.ts";

const PUZZLES = [
  { name: "day23-long-walk", year: 2023, day: 23 },
  { name: "day23", year: 2020, day: 23 },
  { name: "day05-print-queue", year: 2024, day: 5 },
  { name: "multi-player-maze" },
  { name: "mazes-of-print" },
];

test.each([
  ["23", ["day23-long-walk"]],
  ["Day23", ["day23-long-walk"]],
  ["2020/23", ["day23"]],
  ["2019/23", []],
  ["day5", ["day05-print-queue"]],
  ["2", []],
  ["maze", ["multi-player-maze"]],
  ["multi", ["multi-player-maze"]],
  ["puzzles/mazes-of-print/", ["mazes-of-print"]],
  ["print", ["day05-print-queue", "mazes-of-print"]],
])("%s means %j", (typed, names) => {
  expect(matchPuzzles(PUZZLES, typed, 2023).map(({ name }) => name)).toEqual(names);
});
