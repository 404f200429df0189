import { afterEach, expect, test, vi } from "vitest";
import { connectRunner } from "./channel.ts";
import { showGrid } from "./show-grid.ts";

afterEach(() => connectRunner(undefined));

function shown(...parameters) {
  const viewer = vi.fn();
  connectRunner({ showGrid: viewer });
  showGrid(...parameters);
  return viewer.mock.lastCall[0];
}

/** What `showGrid` needs of a `SparseGrid`. */
const sparse = (...entries) => Object.assign(entries, { bounds: () => undefined });

test.each([["🌲.\n#7"], ["🌲.\r\n#7"], [["🌲.", ["#", 7]]], [{ rows: () => ["🌲.", "#7"] }]])(
  "%j is a grid, whose cells are marked in any of three forms",
  (grid) => {
    const marks = [{ at: [1, 1] }, { at: [0, 1] }, { at: [1, 0] }];
    expect(shown(grid, [3, [0, 1], { x: 1, y: 0 }], "Peek")).toEqual({ title: "Peek", rows: ["🌲.", "#7"], marks });
  },
);

test("a sparse grid is drawn around its values and marks, with a character for each value", () => {
  const grid = sparse(...[true, false, 7, 42, "wall", "🌲"].map((value, index) => [[index - 2, -1], value]));
  const picture = { title: "", rows: [".#.7*w🌲", "......."], origin: [-3, -1], marks: [{ at: [0, 1] }] };
  expect(shown(grid, [[-3, 0]])).toEqual(picture);
  expect(shown(sparse()).rows).toEqual([]);
});

test("each value in a row takes one column", () => {
  const rows = [[5, 11, 7, -8], [true, false, null, "wall"], Uint8Array.of(1, 200, 3, 4), new Set(["", 0])];
  expect(shown(rows, [6])).toEqual({ title: "", rows: ["5*7*", "#..w", "1*34", ".0"], marks: [{ at: [2, 1] }] });
});

test("marks that name no cell are left out, and the title says so", () => {
  const title = "Peek · Marked, but not on the map: 2,0 and 5 more";
  const marked = [[2, 0], [1, 0], -1, 2, [0.5, 0], undefined, "0,0"];
  expect(shown("ab", marked, "Peek")).toEqual({ title, rows: ["ab"], marks: [{ at: [1, 0] }] });
  expect(shown(sparse([[0, 0], "#"]), [0])).toMatchObject({ title: "Marked, but not on the map: 0", rows: ["#"] });
});

test.each([
  ["", ""],
  [[[], []], ""],
  [undefined, "the grid is neither a text nor a list"],
  [[1, 2], "a row is neither a text nor a list"],
  [sparse([[0, 0], "#"], [[1e6, 1e6], "#"]), "1000001 by 1000001 cells are past the limit of 16777216"],
])("%j is an empty picture, and no error", (grid, cause) => {
  expect(shown(grid)).toMatchObject({ rows: [], title: cause && `showGrid cannot draw this: ${cause}` });
});

test("with no viewer the grid is not read", () => {
  const rows = vi.fn();
  showGrid({ rows });
  expect(rows).not.toHaveBeenCalled();
});
