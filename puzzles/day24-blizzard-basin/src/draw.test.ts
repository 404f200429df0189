import { expect, test } from "vitest";
import { drawRoute } from "./draw.ts";
import { MAX_DRAWN_CELLS } from "./limits.ts";
import { parseValley } from "./valley.ts";

const valley = parseValley("#.###\n#>.<#\n#.^.#\n###.#");
const waitFor = (minutes) => drawRoute(valley, new Array(minutes + 1).fill(valley.entrance));

test("each minute shows every blizzard's arrow, or how many share a cell", () => {
  const { rows, changes } = waitFor(3);
  const map = [...rows.join("")];
  const floors = changes.map(({ cells }) => {
    for (const [sign, list] of Object.entries(cells)) for (const cell of list) map[cell] = sign;
    return map.slice(5, 15).join("");
  });
  expect(floors).toEqual(["#>.<##.^.#", "#.3.##...#", "#<.>##.^.#", "#>^<##...#"]);
});

test("a route too long for its blizzards says so", () => {
  expect(waitFor(Math.ceil(MAX_DRAWN_CELLS / valley.map.size))).toMatchObject({
    title: expect.stringContaining("too many to show the blizzards"),
    changes: [],
  });
});
