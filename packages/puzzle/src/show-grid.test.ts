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

test("a sparse grid refuses a huge rectangle, and a mark that is no point", () => {
  expect(() => shown(sparse([[0, 0], "#"], [[1e6, 1e6], "#"]))).toThrow("cannot draw 1000001 by 1000001 cells");
  expect(() => shown(sparse([[0, 0], "#"]), [0, 0])).toThrow("with a list of [x, y]");
});

test("with no viewer the grid is not read", () => {
  const rows = vi.fn();
  showGrid({ rows });
  expect(rows).not.toHaveBeenCalled();
});
