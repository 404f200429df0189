import { seededRandom } from "@switchback/puzzle";
import { expect, test } from "vitest";
import { generateMap } from "./generate.ts";
import { findJunctions } from "./junctions.ts";
import { parseTrails } from "./tuned/parse.ts";

test.each([
  [undefined, 141, 6],
  [21, 21, 2],
  [60, 60, 3],
  [117, 117, 5],
])("size %s is %i a side, with a lattice of %i less two corners", (size, side, count) => {
  for (const seed of [1, 2, 3]) {
    const trails = parseTrails(generateMap(seededRandom(seed), size));
    expect([trails.grid.width, trails.grid.height]).toEqual([side, side]);
    // Each corridor can be walked one way only, so icy slopes leave as many edges as dry ones.
    for (const slopes of ["icy", "dry"]) {
      const { graph } = findJunctions(parseTrails(trails.text, slopes));
      expect([graph.nodes.length, graph.edgeCount]).toEqual([count * count, 2 * count * (count - 1)]);
    }
  }
});

test("a size that is too small or too large is refused", () => {
  expect(() => generateMap(seededRandom(1), 20)).toThrow("at least 21");
  expect(() => generateMap(seededRandom(1), 5000)).toThrow(expect.objectContaining({ code: "SIZE_LIMIT" }));
});
