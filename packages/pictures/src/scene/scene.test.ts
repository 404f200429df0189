import { expect, test } from "vitest";
import { hike } from "./pictures.fixture.ts";
import { sceneOf } from "./scene.ts";

test.each([
  [{ rows: [] }, "has no cells"],
  [{ goals: [{ at: [5, 0] }] }, "goal is at 5,0, which is no cell of its 5 by 4 map"],
  [{ walls: [{ at: [0, -1], side: "up" }] }, "wall is at 0,-1"],
  [{ pieces: [{ label: "A", path: [[0.5, 0]] }] }, "piece A is at 0.5,0"],
  [{ pieces: [{ label: "A", path: [] }] }, "piece A has an empty path"],
  [{ marks: [{ at: [0, 4] }] }, "mark is at 0,4"],
  [{ diagonals: [{ at: [0, 0], slant: "|" }] }, "neither / nor"],
  [{ pieces: [{ label: "A", path: [[0, 0]], bends: [[[9, 0]]] }] }, "bend of piece A is at 9,0"],
  [{ goals: [{ at: [0, 0], color: "pink" }] }, "goal is pink, which is none of red"],
  [{ changes: [{}, { cells: { "#": [20] } }] }, "change at step 1 has 20, which is no cell of its 5 by 4 map"],
  [{ changes: [{ marked: [-1] }] }, "change at step 0 has -1"],
  [{ changes: [{ cells: { ab: [0] } }] }, 'writes "ab", which is not one character'],
])("%j is refused", (change, message) => {
  expect(() => sceneOf({ ...hike, ...change })).toThrow(message);
});

test("a cell is a whole character, and short rows are filled with floor", () => {
  const { width, solid } = sceneOf({ title: "", rows: ["🌲.🌲", "🌲"], terrain: { "🌲": { solid: true } } });
  expect([width, ...solid]).toEqual([3, 1, 0, 1, 1, 0, 0]);
});

test("with no terrain, a map shows its own characters", () => {
  const { solid, glyphs } = sceneOf({ title: "", rows: ["#.7"] });
  expect([[...solid], glyphs]).toEqual([[1, 0, 0], [{ text: "7", cells: [2] }]]);
});
