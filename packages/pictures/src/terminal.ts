import type { Picture } from "@switchback/puzzle";
import { type Scene, sceneOf } from "./scene.ts";
import { movesOf, shotsOf } from "./story.ts";
import { characterStyles } from "./terminal/characters.ts";
import { braille, halfBlocks } from "./terminal/pixels.ts";
import { spotsOf } from "./terminal/spots.ts";
import { type Line, print, type Size, type Style, times } from "./terminal/style.ts";
import { shorten, widthOf } from "./text-width.ts";

interface Window extends Size {
  color: boolean;
}

/** Bounds what is written to a pipe, which has no height. */
const MOST_ROWS = 200;
const MOST_FRAMES = 24;
/** Columns between frames. */
const GAP = 3;

/** The picture as lines of text, in the most detailed style that fits the window. There is no final line break. */
export function drawInTerminal(picture: Picture, window: Window): string {
  const scene = sceneOf(picture);
  const columns = Math.max(window.columns, 1);
  const room = { columns, rows: Math.max(Math.min(window.rows, MOST_ROWS) - 1, 1) };
  const styles = [...characterStyles(scene), ...(window.color ? [halfBlocks(scene)] : [])];
  const title: Line = [{ text: shorten(scene.title, columns), bold: true }];
  const isFramed = scene.motion === "steps" && scene.steps > 0 && room.rows > 1;
  const body = isFramed ? drawFrames(scene, styles, room) : drawStill(scene, styles, room);
  return [title, ...body].map((line) => print(line, window.color)).join("\n");
}

function drawStill(scene: Scene, styles: readonly Style[], room: Size): Line[] {
  const fits = (style: Style): boolean => style.columns <= room.columns && style.rows <= room.rows;
  const list = scene.motion === "moves" ? listMoves(scene, room.columns) : [];
  // The list of moves may cost the board some room, but never its characters.
  const style =
    styles.find((style) => fits(style) && style.rows + list.length <= room.rows) ??
    styles.find(fits) ??
    braille(scene, room);
  const spare = room.rows - style.rows;
  const shown = list.length <= spare ? list : [...list.slice(0, spare - 1), [{ text: "…" }]].slice(0, spare);
  return [...style.draw(spotsOf(scene, { from: 0, to: scene.steps })), ...shown];
}

function listMoves(scene: Scene, columns: number): Line[] {
  const lines: Line[] = [];
  let used = Infinity;
  for (const { number, caption, actor } of movesOf(scene)) {
    const text = shorten(`${number} ${caption}`, columns);
    if (used + GAP + widthOf(text) > columns) {
      lines.push([]);
      used = -GAP;
    }
    lines[lines.length - 1].push({ text: used < 0 ? text : " ".repeat(GAP) + text, color: actor.color });
    used += GAP + widthOf(text);
  }
  return lines;
}

function drawFrames(scene: Scene, styles: readonly Style[], room: Size): Line[] {
  const headingWidth = Math.min(`step ${scene.steps}`.length, room.columns);
  const frameWidth = (style: Style): number => Math.max(style.columns, headingWidth);
  const across = (style: Style): number => Math.floor((room.columns + GAP) / (frameWidth(style) + GAP));
  const capacity = (style: Style): number => across(style) * Math.floor(room.rows / (style.rows + 1));
  const holding = (frames: number): Style | undefined => styles.find((style) => capacity(style) >= frames);

  // Best is every step, then enough steps to follow, then the start and the end, then the end alone.
  const wanted = Math.min(scene.steps + 1, MOST_FRAMES);
  const halfRoom = { columns: Math.max((room.columns - GAP) >> 1, 1), rows: room.rows - 1 };
  const style = holding(wanted) ?? holding(Math.min(wanted, 4)) ?? holding(2) ?? holding(1) ?? braille(scene, halfRoom);
  const isScaled = !styles.includes(style);
  const shots = shotsOf(scene.steps, Math.min(capacity(style), isScaled ? 4 : MOST_FRAMES));

  const padding = { text: " ".repeat(frameWidth(style) - style.columns) };
  const frames = shots.map((shot): Line[] => [
    [{ text: shorten(`step ${shot.to}`, headingWidth).padEnd(frameWidth(style)) }],
    ...style.draw(spotsOf(scene, shot)).map((line) => [...line, padding]),
  ]);
  return times(Math.ceil(frames.length / across(style)), (band) =>
    sideBySide(frames.slice(band * across(style), (band + 1) * across(style))),
  ).flat();
}

function sideBySide(frames: readonly Line[][]): Line[] {
  const gap = { text: " ".repeat(GAP) };
  return frames[0].map((_, row) => frames.flatMap((frame, index) => (index === 0 ? frame[row] : [gap, ...frame[row]])));
}
