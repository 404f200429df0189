import fc from "fast-check";
import { expect, test } from "vitest";
import { placeAt, trackOf, trailOf } from "./track.ts";

test("a track is where its path is at every step, and stays at the end", () => {
  const paths = fc.array(fc.tuple(fc.nat(3), fc.nat(1)), { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(
    fc.property(paths, (path) => {
      const track = trackOf(path);
      expect([...path, 0].map((_, step) => placeAt(track, step))).toEqual([...path, path.at(-1)]);
    }),
    { seed: 8 },
  );
});

test("straight runs and waits take no waypoints, and a trail can end between cells", () => {
  const track = trackOf([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 0],
    [2, 0],
    [2, 1],
    [2, 1],
  ]);
  expect(track.map(String)).toEqual(["0,0,0", "2,0,2", "2,0,4", "2,1,5"]);
  expect(trailOf(track, 1, 4.5).map(String)).toEqual(["1,0", "2,0", "2,0.5"]);
});

test("a step with a bend is covered at a constant speed", () => {
  const track = trackOf(
    [
      [0, 0],
      [3, 1],
    ],
    [[[3, 0]]],
  );
  expect([0.25, 0.75, 1].map((time) => String(placeAt(track, time)))).toEqual(["1,0", "3,0", "3,1"]);
});
