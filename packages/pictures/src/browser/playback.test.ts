import { expect, test } from "vitest";
import { Playback } from "./playback.ts";

test("it pauses on a whole step, stops at the end, and plays again from the start", () => {
  const playback = new Playback(10);
  playback.toggle();
  playback.advance(1.2);
  playback.toggle();
  playback.advance(1);
  expect(playback).toMatchObject({ time: 3, playing: false });
  playback.toggle();
  playback.advance(60);
  expect(playback).toMatchObject({ time: 10, playing: false });
  playback.toggle();
  expect(playback).toMatchObject({ time: 0, playing: true });
});

test("a long replay starts faster", () => {
  expect([10, 6000, 1e7].map((steps) => new Playback(steps).speed)).toEqual([2, 500, 20000]);
});
