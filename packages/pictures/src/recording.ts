// Turns the pictures that `showGrid` hands over, one by one, into a single picture whose map changes.

import type { Change, Picture, Point } from "@switchback/puzzle";
import { MAX_RECORDED_CELLS, MAX_RECORDED_CHANGES, MAX_RECORDED_FRAMES } from "./limits.ts";
import { charactersOf, sizeOf } from "./scene/map.ts";

/** A rectangle, in the coordinates that the pictures' `origin` gives. */
interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How a frame differs from the one before. Its cells are numbered within `area`, which holds all frames so far. */
interface KeptFrame {
  area: Area;
  title: string;
  cells: Record<string, number[]>;
  marked: number[];
  unmarked: number[];
}

/** Plain JSON. The frame that passes a limit holds only a sentence that says so. */
export type RecordedFrame = KeptFrame | { dropped: string };

const NOWHERE: Area = { left: 0, top: 0, width: 0, height: 0 };
const FLOOR = ".";

/**
 * The first half of a recording. Make one recorder for each run of a part, call it with each picture from `showGrid`,
 * and keep what it returns, in order, for `replayOf`. It reads `title`, `rows`, `origin` and the places of `marks`.
 *
 * The first frame past a limit gives `{ dropped }`, and every later one `undefined` at once, so the list is bounded.
 */
export function frameRecorder(): (picture: Picture) => RecordedFrame | undefined {
  let last: Picture = { title: "", rows: [] };
  let area = NOWHERE;
  let frames = 0;
  let changes = 0;
  let hasEnded = false;

  function end(limit: number, unit: string): RecordedFrame {
    hasEnded = true;
    const [kept, most] = [frames, limit].map((count) => count.toLocaleString("en"));
    return { dropped: `Frames after the first ${kept} were dropped: a replay holds ${most} ${unit}.` };
  }

  return (picture) => {
    if (hasEnded) return undefined;
    const [left, top] = picture.origin ?? [0, 0];
    const size = sizeOf(picture.rows);
    area = around(area, { left, top, ...size });
    if (frames === MAX_RECORDED_FRAMES) return end(MAX_RECORDED_FRAMES, "frames");
    if (area.width * area.height > MAX_RECORDED_CELLS) return end(MAX_RECORDED_CELLS, "cells in its map");

    const frame = difference(last, picture, area);
    for (const list of [frame.title, frame.marked, frame.unmarked, ...Object.values(frame.cells)])
      changes += list.length;
    if (changes > MAX_RECORDED_CHANGES) return end(MAX_RECORDED_CHANGES, "changes");
    last = { ...picture, rows: [...picture.rows] };
    frames++;
    return frame;
  };
}

/**
 * The second half: the picture for `drawHtml`, with a step for each frame and a map that holds them all. Any beginning
 * of a recorder's list will do. `dropped` is a sentence to print, if a limit was passed. The picture's title has it too.
 */
export function replayOf(title: string, frames: readonly RecordedFrame[]): { picture: Picture; dropped?: string } {
  const kept = frames.filter((frame) => "area" in frame);
  const dropped = frames.find((frame) => "dropped" in frame)?.dropped;
  const whole = kept.at(-1)?.area ?? NOWHERE;
  const changes = kept.map(({ area, title, cells, marked, unmarked }): Change => {
    const inWhole = (list: number[]): number[] =>
      list.map((cell) => cellIn(whole, [area.left + (cell % area.width), area.top + Math.floor(cell / area.width)]));
    const renumbered = Object.entries(cells).map(([character, list]) => [character, inWhole(list)]);
    return { title, cells: Object.fromEntries(renumbered), marked: inWhole(marked), unmarked: inWhole(unmarked) };
  });
  const rows = new Array<string>(whole.height || 1).fill(FLOOR.repeat(whole.width || 1));
  const origin: Point = [whole.left, whole.top];
  return { picture: { title: dropped ? `${title} · ${dropped}` : title, rows, origin, changes }, dropped };
}

function around(first: Area, second: Area): Area {
  if (second.width === 0) return first;
  if (first.width === 0) return second;
  const [left, top] = [Math.min(first.left, second.left), Math.min(first.top, second.top)];
  const right = Math.max(first.left + first.width, second.left + second.width);
  const bottom = Math.max(first.top + first.height, second.top + second.height);
  return { left, top, width: right - left, height: bottom - top };
}

const cellIn = ({ left, top, width }: Area, [x, y]: Point): number => (y - top) * width + x - left;

function difference(before: Picture, after: Picture, area: Area): KeptFrame {
  const cells: KeptFrame["cells"] = {};
  for (let y = 0; y < area.height; y++) {
    const [oldRow, newRow] = [rowIn(area, before, y), rowIn(area, after, y)];
    if (oldRow === newRow) continue;
    const [old, now] = [charactersOf(oldRow), charactersOf(newRow)];
    for (let x = 0; x < area.width; x++) {
      const character = now[x] ?? FLOOR;
      if (character === (old[x] ?? FLOOR)) continue;
      cells[character] ??= [];
      cells[character].push(y * area.width + x);
    }
  }
  const [oldMarks, newMarks] = [marksIn(area, before), marksIn(area, after)];
  const marked = [...newMarks].filter((cell) => !oldMarks.has(cell));
  const unmarked = [...oldMarks].filter((cell) => !newMarks.has(cell));
  return { area, title: after.title, cells, marked, unmarked };
}

/** What a picture has in one row of an area, from the area's left edge. */
function rowIn(area: Area, { rows, origin: [left, top] = [0, 0] }: Picture, y: number): string {
  const row = rows[area.top + y - top];
  return row ? FLOOR.repeat(left - area.left) + row : "";
}

function marksIn(area: Area, { marks = [], origin: [left, top] = [0, 0] }: Picture): Set<number> {
  return new Set(marks.map(({ at: [x, y] }) => cellIn(area, [left + x, top + y])));
}
