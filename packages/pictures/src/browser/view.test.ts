import { expect, test } from "vitest";
import { View } from "./view.ts";

test("zooming keeps the cell under the pointer, and panning stops at the map's edge", () => {
  const view = new View({ width: 200, height: 200 });
  view.resize(624, 624);
  expect([view.scale, view.left, view.top]).toEqual([3, 12, 12]);
  const cell = view.cellAt([100, 500]);
  view.zoom(4, [100, 500]);
  expect([view.scale, view.cellAt([100, 500])]).toEqual([12, cell]);
  view.pan(1e6, -1e6);
  expect([view.cellAt([12, 611])]).toEqual([[0, 199]]);
});

test("a map far larger than the stage starts whole too", () => {
  const view = new View({ width: 4000, height: 10 });
  view.resize(424, 300);
  expect(view.scale).toBe(0.1);
});
