import { testContext } from "@switchback/testing";
import { expect, test } from "vitest";
import { drawHike, junctionsDot } from "./draw.ts";
import { parseTrails } from "./tuned/parse.ts";
import { byFrontier } from "./variants/7-frontier.ts";

const ROWS = ["#.###", "#.>.#", "#v#.#", "#...#", "#.###"];
const hikeOn = (trails) => byFrontier(trails, testContext()).solution();

test("the picture is the hike over the map", () => {
  const trails = parseTrails(ROWS.join("\n"), "icy");
  const hike = hikeOn(trails);
  expect(drawHike(trails, hike)).toMatchObject({
    rows: ROWS,
    pieces: [{ path: hike }],
    goals: [{ at: [1, 4] }],
  });
});

test.each([
  ["icy", "->"],
  ["dry", "--"],
])("the junction graph of %s slopes marks the corridors of the hike, and no others", (slopes, arrow) => {
  const trails = parseTrails(ROWS.join("\n"), slopes);
  const lines = junctionsDot(trails, hikeOn(trails)).split("\n");
  const corridors = lines.filter((line) => line.includes(arrow));
  const lengthsOf = (some) => some.map((line) => Number(line.match(/label="(\d+)"/)[1])).sort();
  expect(lengthsOf(corridors.filter((line) => line.includes("penwidth")))).toEqual([1, 1, 6]);
  expect(lengthsOf(corridors)).toContain(2);
});
