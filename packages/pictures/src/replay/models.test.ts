import fc from "fast-check";
import { expect, test } from "vitest";
import { frameRecorder, replayOf } from "../recording.ts";
import { sceneOf } from "../scene/scene.ts";
import { glyphColorsOf } from "./glyph-colors.ts";
import { loneCells } from "./lone-cells.ts";
import { describeCell } from "./readouts.ts";
import { oddestNear, oddnessOf, roughnessByStep } from "./roughness.ts";
import { scenesByStep } from "./scenes-by-step.ts";

const recorded = (frames) => sceneOf(replayOf("", frames.map(frameRecorder())).picture);

test("roughness is the count of differing neighbours in each frame", () => {
  const anyFrame = fc.tuple(fc.array(fc.constantFrom(..."..#🌲"), { minLength: 12, maxLength: 12 }), fc.nat(11));
  const pictureOf = ([cells, marked]) => ({
    title: "",
    rows: [0, 4, 8].map((start) => cells.slice(start, start + 4).join("")),
    marks: [{ at: [marked % 4, marked >> 2] }],
  });
  const counted = ([cells, marked]) => {
    const looks = cells.with(marked, `marked ${cells[marked]}`);
    const across = looks.filter((look, cell) => cell % 4 > 0 && look !== looks[cell - 1]);
    return across.length + looks.filter((look, cell) => cell >= 4 && look !== looks[cell - 4]).length;
  };
  fc.assert(
    fc.property(fc.array(anyFrame, { minLength: 1 }), (frames) => {
      expect(roughnessByStep(recorded(frames.map(pictureOf)).changing)).toEqual(frames.map(counted));
    }),
    { seed: 14 },
  );
});

test.each([0, 77, 499])("a dip at step %i is the oddest, although the values drift much further", (dip) => {
  const values = Array.from({ length: 500 }, (_, step) => 1000 + step - (step === dip ? 40 : 0));
  expect(oddestNear(oddnessOf(values), 0, 499)).toBe(dip);
});

test("every character has a colour of its own", () => {
  const colors = glyphColorsOf(recorded(["#.^v<>", "0123456789"].map((row) => ({ title: "", rows: [row] }))));
  expect([colors.size, new Set(colors.values()).size]).toEqual([14, 14]);
});

test("a cell's content is named at its step, also under pieces", () => {
  const pieces = ["E", "F"].map((label) => ({ label, path: [[0, 0]] }));
  const changes = [{}, { cells: { ">": [0] }, marked: [0] }, { cells: { "#": [0] }, unmarked: [0] }];
  const sceneAt = scenesByStep(sceneOf({ title: "", rows: ["."], pieces, changes }));
  expect([0, 1, 2].map((step) => describeCell(sceneAt(step), [0, 0], step))).toEqual(
    ["floor", "“>”, marked", "solid"].map((content) => `E, F at 0,0 · ${content}`),
  );
});

test("a solid cell is enlarged where it stands alone, and not within a crowd", () => {
  const rows = Array.from({ length: 12 }, (_, y) => "#".repeat(12) + ".".repeat(11) + (y === 1 ? "#" : "."));
  expect(loneCells(sceneOf({ title: "", rows }), 2)).toEqual([47]);
});
