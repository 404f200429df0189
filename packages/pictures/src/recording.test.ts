import fc from "fast-check";
import { expect, test } from "vitest";
import { drawHtml } from "./html.ts";
import { MAX_RECORDED_FRAMES } from "./limits.ts";
import { frameRecorder, replayOf } from "./recording.ts";
import { pointOf } from "./scene/map.ts";
import { sceneOf } from "./scene/scene.ts";
import { Timeline } from "./scene/timeline.ts";

/** The frames pass through JSON, as they do between threads. */
function replay(pictures) {
  const record = frameRecorder();
  const frames = Array.from(pictures, (picture) => record(picture)).filter(Boolean);
  return replayOf("Replay", JSON.parse(JSON.stringify(frames)));
}

/** Everything on a map but its floor, in the coordinates that `origin` gives. */
function contentsOf(map, [left, top]) {
  const named = (what, [x, y]) => `${what} at ${left + x},${top + y}`;
  return [
    ...[...map.solid].flatMap((isSolid, cell) => (isSolid ? [named("#", pointOf(map, cell))] : [])),
    ...map.glyphs.flatMap(({ text, cells }) => cells.map((cell) => named(text, pointOf(map, cell)))),
    ...new Set(map.marks.map(({ at }) => named("mark", at))),
  ].sort();
}

const anyFrame = fc
  .record({
    title: fc.string(),
    rows: fc.array(fc.string({ unit: fc.constantFrom(..."..# o7🌲"), minLength: 1, maxLength: 5 }), {
      minLength: 1,
      maxLength: 4,
    }),
    origin: fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 })),
    marked: fc.array(fc.nat(), { maxLength: 3 }),
  })
  .map(({ marked, ...frame }) => {
    const marks = marked.map((n) => ({ at: [n % [...frame.rows[0]].length, n % frame.rows.length] }));
    return { ...frame, marks };
  });

test("each step shows its own frame, whatever the frames' sizes and places and the order of the visits", () => {
  fc.assert(
    fc.property(fc.array(anyFrame, { minLength: 1 }), fc.array(fc.nat(), { minLength: 5 }), (frames, visits) => {
      const scene = sceneOf(replay(frames).picture);
      const timeline = new Timeline(scene.changing);
      const expected = frames.map((frame) => contentsOf(sceneOf(frame), frame.origin));
      expect(scene.changing.changes.map(({ title }) => title)).toEqual(frames.map(({ title }) => title));
      expect(contentsOf(scene, scene.origin)).toEqual(expected.at(-1));
      for (const step of visits.map((visit) => visit % frames.length)) {
        expect(contentsOf(timeline.at(step), scene.origin)).toEqual(expected[step]);
      }
    }),
    { seed: 24, numRuns: 200 },
  );
});

test("frames with no cells are steps too", () => {
  const empty = { title: "", rows: [] };
  expect(sceneOf(replay([empty]).picture).steps).toBe(0);
  const scene = sceneOf(replay([empty, { title: "", rows: ["#"], origin: [9, -9] }]).picture);
  expect([scene.steps, scene.width, contentsOf(scene, scene.origin)]).toEqual([1, 1, ["# at 9,-9"]]);
});

test("10,000 frames of 100×100 cells, with a few changing in each, make a page under 2 MB", () => {
  function* frames() {
    const rows = new Array(100).fill(".".repeat(100));
    for (let frame = 0; frame < 10_000; frame++) {
      for (const [index, character] of [..."#o."].entries()) {
        const [x, y] = [(frame * 37 + index) % 100, Math.floor(frame / (index + 1)) % 100];
        rows[y] = rows[y].slice(0, x) + character + rows[y].slice(x + 1);
      }
      yield { title: `After ${frame} seconds`, rows, marks: [{ at: [frame % 100, 50] }] };
    }
  }
  const { picture, dropped } = replay(frames());
  expect([picture.changes.length, dropped]).toEqual([10_000, undefined]);
  expect(drawHtml(picture).length).toBeLessThan(2_000_000);
});

const dot = { title: "", rows: ["#"] };

test.each([
  ["100,000 frames", new Array(MAX_RECORDED_FRAMES + 1).fill(dot), "100,000"],
  ["4,194,304 cells in its map", [dot, { ...dot, origin: [2047, 2047] }, { ...dot, origin: [2048, 0] }], "2"],
  ["16,777,216 changes", [dot, { ...dot, title: "a".repeat(2 ** 24) }], "1"],
])("a replay holds %s, and says what it dropped", (limit, frames, kept) => {
  const { picture, dropped } = replay([...frames, dot]);
  expect(dropped).toBe(`Frames after the first ${kept} were dropped: a replay holds ${limit}.`);
  expect([picture.changes.length.toLocaleString("en"), picture.title]).toEqual([kept, `Replay · ${dropped}`]);
});

test("a frame's title stays text in the page", () => {
  const html = drawHtml(replay([{ ...dot, title: "</script><!-- <b>" }]).picture);
  expect(html.match(/<\/script|<!--|<b>/g)).toEqual(["</script", "</script"]);
});
