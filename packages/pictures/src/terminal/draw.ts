import type { Picture } from "@switchback/puzzle";
import { framesOf, movesOf } from "../scene/motion.ts";
import { type Scene, sceneOf } from "../scene/scene.ts";
import { printable } from "../text/markup.ts";
import { shorten, widthOf } from "../text/width.ts";
import { characterStyles } from "./characters.ts";
import { overlayOf } from "./overlay.ts";
import { braille, halfBlocks } from "./pixels.ts";
import { type Line, print, type Size, type Style, times } from "./style.ts";

interface Window extends Size {
  color: boolean;
}

/** Bounds what is written to a pipe, which has no height. */
const MAX_ROWS = 200;
const MAX_FRAMES = 24;
/** Columns between frames. */
const GAP = 3;

/** The picture as lines of text, in the most detailed style that fits the window. There is no final line break. */
export function drawInTerminal(picture: Picture, window: Window): string {
  const columns = Math.max(window.columns, 1);
  const title: Line = [{ text: shorten(printable(picture.title), columns), bold: true }];
  // A `SparseGrid` may start empty.
  if (picture.rows.length === 0) return print(title, window.color);
  const scene = sceneOf(picture);
  const room = { columns, rows: Math.max(Math.min(window.rows, MAX_ROWS) - 1, 1) };
  const styles = [...characterStyles(scene), ...(window.color ? [halfBlocks(scene)] : [])];
  const isFramed = scene.motion === "steps" && scene.steps > 0 && room.rows > 1;
  const body = isFramed ? drawFrames(scene, styles, room) : drawStill(scene, styles, room);
  return [title, ...body].map((line) => print(line, window.color)).join("\n");
}

function drawStill(scene: Scene, styles: readonly Style[], room: Size): Line[] {
  const fits = (style: Style): boolean => style.columns <= room.columns && style.rows <= room.rows;
  const list = scene.motion === "moves" ? listMoves(scene, room.columns) : [];
  // The list of moves may force a tighter style, but is itself cut before the board is scaled down to braille.
  const style =
    styles.find((style) => fits(style) && style.rows + list.length <= room.rows) ??
    styles.find(fits) ??
    braille(scene, room);
  const spare = room.rows - style.rows;
  const shown = list.length <= spare ? list : [...list.slice(0, spare - 1), [{ text: "…" }]].slice(0, spare);
  return [...style.draw(overlayOf(scene, { from: 0, to: scene.steps })), ...shown];
}

function listMoves(scene: Scene, columns: number): Line[] {
  const lines: Line[] = [];
  let used = Infinity;
  for (const { number, caption, piece } of movesOf(scene)) {
    const text = shorten(`${number} ${caption}`, columns);
    if (used + GAP + widthOf(text) > columns) {
      lines.push([]);
      used = -GAP;
    }
    lines[lines.length - 1].push({ text: used < 0 ? text : " ".repeat(GAP) + text, color: piece.color });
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

  // In order of preference: every step, four steps, the start and the end, the end alone.
  const wanted = Math.min(scene.steps + 1, MAX_FRAMES);
  const halfRoom = { columns: Math.max((room.columns - GAP) >> 1, 1), rows: room.rows - 1 };
  const style = holding(wanted) ?? holding(Math.min(wanted, 4)) ?? holding(2) ?? holding(1) ?? braille(scene, halfRoom);
  const isScaled = !styles.includes(style);
  const frames = framesOf(scene.steps, Math.min(capacity(style), isScaled ? 4 : MAX_FRAMES));

  const padding = { text: " ".repeat(frameWidth(style) - style.columns) };
  const drawn = frames.map((frame): Line[] => [
    [{ text: shorten(`step ${frame.to}`, headingWidth).padEnd(frameWidth(style)) }],
    ...style.draw(overlayOf(scene, frame)).map((line) => [...line, padding]),
  ]);
  return times(Math.ceil(drawn.length / across(style)), (band) =>
    sideBySide(drawn.slice(band * across(style), (band + 1) * across(style))),
  ).flat();
}

function sideBySide(frames: readonly Line[][]): Line[] {
  const gap = { text: " ".repeat(GAP) };
  return frames[0].map((_, row) => frames.flatMap((frame, index) => (index === 0 ? frame[row] : [gap, ...frame[row]])));
}
