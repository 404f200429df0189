import { expect, test } from "vitest";
import { matchPuzzles } from "./names.ts";

const PUZZLES = [
  { name: "day23-long-walk", year: 2023, day: 23 },
  { name: "day23", year: 2020, day: 23 },
  { name: "day05-print-queue", year: 2024, day: 5 },
  { name: "multi-player-maze" },
  { name: "mazes-of-print" },
].map((puzzle) => ({ ...puzzle, priority: 0 }));

const LOW_PRIORITY = [
  { name: "day23-amphipod", year: 2021, day: 23 },
  { name: "day05-seeds", year: 2023, day: 5 },
  { name: "day16-reindeer-maze", year: 2024, day: 16 },
  { name: "multi", year: 2019, day: 18 },
].map((puzzle) => ({ ...puzzle, priority: -1 }));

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

test.each([
  ["maze", "multi-player-maze"],
  ["mult", "multi-player-maze"],
  ["5", "day05-print-queue"],
  ["2023/5", "day05-seeds"],
  ["2021/23", "day23-amphipod"],
  ["16", "day16-reindeer-maze"],
  ["amp", "day23-amphipod"],
  ["multi", "multi"],
])("beside puzzles of low priority, %s means %s", (typed, name) => {
  expect(matchPuzzles([...LOW_PRIORITY, ...PUZZLES], typed, 2023)).toMatchObject([{ name }]);
});

test.each([
  ["another puzzle with that word", { name: "day20-donut-maze", priority: 0 }, "multi-player-maze"],
  ["a folder of exactly that name", { name: "maze", priority: -1 }, "maze"],
  ["a puzzle in the user's own repository", { name: "day20-donut-maze", priority: 2 }, "day20-donut-maze"],
])("an alias beside %s", (_, other, name) => {
  const shipped = { name: "multi-player-maze", alias: "maze", priority: 0 };
  expect(matchPuzzles([other, shipped], "Maze")).toMatchObject([{ name }]);
});
