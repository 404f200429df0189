import { testContext } from "@switchback/testing";
import { expect, test } from "vitest";
import puzzle from "./puzzle.ts";

const ROWS = ["#.###", "#.>.#", "#v#.#", "#...#", "#.###"];
const trails = puzzle.parse(ROWS.join("\n"));
const hikeOf = (ladder) => ladder.variants.at(-1).solve(trails, testContext()).solution();

test("the picture is the hike over the map", () => {
  const hike = hikeOf(puzzle.part1);
  expect(puzzle.part1.draw(trails, hike)).toMatchObject({
    rows: ROWS,
    pieces: [{ path: hike }],
    goals: [{ at: [1, 4] }],
  });
});

test.each([
  ["part1", "->"],
  ["part2", "--"],
])("the junction graph of %s marks the corridors of the hike, and no others", (part, arrow) => {
  const lines = puzzle[part].files.dot(trails, hikeOf(puzzle[part])).split("\n");
  const corridors = lines.filter((line) => line.includes(arrow));
  const lengthsOf = (some) => some.map((line) => Number(line.match(/label="(\d+)"/)[1])).sort();
  expect(lengthsOf(corridors.filter((line) => line.includes("penwidth")))).toEqual([1, 1, 6]);
  expect(lengthsOf(corridors)).toContain(2);
});
