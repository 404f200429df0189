import { expect, test } from "vitest";
import { Playback } from "./playback.ts";

test("it pauses on a whole step, stops at the end, and plays again from the start", () => {
  const playback = new Playback(10);
  playback.toggle();
  for (const seconds of [0.4, 0.4, 0.4]) playback.advance(seconds);
  playback.toggle();
  playback.advance(1);
  expect(playback).toMatchObject({ time: 3, playing: false });
  playback.toggle();
  playback.speed = 100;
  playback.advance(60);
  expect(playback).toMatchObject({ time: 10, playing: false });
  playback.toggle();
  expect(playback).toMatchObject({ time: 0, playing: true });
});

test("a replay that must show every step does so, however slowly the screen is drawn", () => {
  const playback = new Playback(3000, true);
  const seen = new Set();
  playback.toggle();
  for (let draws = 0; playback.playing; draws++) {
    playback.advance([0.016, 0.25, 0.007][draws % 3]);
    seen.add(playback.step);
  }
  expect(seen.size).toBe(3000);
});

test("a long replay starts faster", () => {
  expect([10, 6000, 1e7].map((steps) => new Playback(steps).speed)).toEqual([2, 500, 20000]);
});
