import type { Picture } from "@switchback/puzzle";
import { framesOf, MAX_NUMBERED_MOVES, type Move, movesOf } from "../scene/motion.ts";
import { DARK, FONT, LIGHT, markOpacity, type Theme } from "../scene/palette.ts";
import { type Scene, sceneOf } from "../scene/scene.ts";
import { escapeMarkup } from "../text/markup.ts";
import { shorten, widthOf } from "../text/width.ts";
import { element, round, text, translated } from "./elements.ts";
import { paintFrame } from "./frame.ts";
import { paintMoves, paintNumber } from "./moves.ts";
import { painted } from "./pen.ts";

// In pixels.
const PAGE = 860;
const MARGIN = 20;
const HEADING = 54;
const LINE = 24;
const MAX_SCALE = 40;
/** A small board grows to this width, to make room for its arrows. */
const MIN_BOARD_WIDTH = 440;
/** Steps are drawn frame by frame if two frames fit side by side with cells of this size. */
const MIN_FRAME_SCALE = 18;
const MAX_FRAMES = 12;

interface Block {
  width: number;
  height: number;
  content: string;
}

/** A still picture on a card of its own, which follows the reader's light or dark theme. */
export function drawSvg(picture: Picture): string {
  const scene = sceneOf(picture);
  const body = drawBody(scene);
  const inner = Math.max(body.width, Math.min(PAGE, widthOf(scene.title) * 10));
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(HEADING + body.height + MARGIN);
  const content = [
    element("title", {}, escapeMarkup(scene.title)),
    element("style", {}, styleSheet()),
    element("rect", { class: "paper", width, height, rx: 10 }),
    text(shorten(scene.title, Math.floor(inner / 10)), [MARGIN, HEADING / 2 + 2], 17, {
      class: "ink",
      "font-weight": 600,
    }),
    translated([(width - body.width) / 2, HEADING], body.content),
  ];
  const root = { xmlns: "http://www.w3.org/2000/svg", class: "switchback", role: "img", width, height };
  return `${element("svg", { ...root, viewBox: `0 0 ${width} ${height}` }, `\n${content.join("\n")}\n`)}\n`;
}

function drawBody(scene: Scene): Block {
  if (scene.motion === "steps" && scene.steps > 0 && framesAcross(scene) >= 2) return drawFrames(scene);
  const side = Math.max(scene.width, scene.height);
  const largest = scene.motion === "moves" ? Math.max(MAX_SCALE, MIN_BOARD_WIDTH / Math.max(side, 5)) : MAX_SCALE;
  const fitting = Math.min(PAGE / side, largest);
  // Whole pixels keep the edges of cells sharp.
  const scale = fitting >= 3 ? Math.floor(fitting) : round(fitting) || fitting;
  const [width, height] = [scene.width * scale, scene.height * scale];
  if (scene.motion !== "moves" || scene.steps > MAX_NUMBERED_MOVES) {
    return { width, height, content: painted(scale, (pen) => paintFrame(pen, scene, { from: 0, to: scene.steps })) };
  }
  const moves = movesOf(scene);
  const list = listMoves(moves, width);
  const content = painted(scale, (pen) => paintMoves(pen, scene, moves)) + translated([0, height], list.content);
  return { width: list.width, height: height + list.height, content };
}

function framesAcross({ width, height }: Scene): number {
  return Math.min(4, Math.floor((PAGE + MARGIN) / (Math.max(width, height) * MIN_FRAME_SCALE + MARGIN)));
}

function drawFrames(scene: Scene): Block {
  const frames = framesOf(scene.steps, Math.min(MAX_FRAMES, framesAcross(scene) * 4));
  const down = Math.ceil(frames.length / framesAcross(scene));
  const across = Math.ceil(frames.length / down);
  const room = (PAGE + MARGIN) / across - MARGIN;
  const scale = Math.min(MAX_SCALE, Math.floor(room / Math.max(scene.width, scene.height)));
  const pitchX = Math.max(scene.width * scale, 64) + MARGIN;
  const pitchY = LINE + scene.height * scale + MARGIN / 2;
  const drawn = frames.map((frame, index) => {
    const heading = text(`Step ${frame.to}`, [0, LINE / 2 - 2], 13, { class: "muted" });
    const map = painted(scale, (pen) => paintFrame(pen, scene, frame));
    const content = heading + translated([0, LINE], map);
    return translated([(index % across) * pitchX, Math.floor(index / across) * pitchY], content);
  });
  return { width: across * pitchX - MARGIN, height: down * pitchY - MARGIN / 2, content: drawn.join("\n") };
}

function listMoves(moves: readonly Move[], width: number): Block {
  if (moves.length === 0) return { width, height: 0, content: "" };
  const captions = moves.map((move) => shorten(move.caption, 40));
  const pitch = 40 + 7 * Math.max(...captions.map(widthOf));
  const across = Math.max(1, Math.floor(width / pitch));
  const items = moves.map((move, index) => {
    const x = (index % across) * (width / across);
    const y = LINE * (Math.floor(index / across) + 1);
    const number = painted(1, (pen) => paintNumber(pen, move, [x + 10, y], 9));
    return number + text(captions[index], [x + 26, y], 13, { class: "ink" });
  });
  const height = LINE * Math.ceil(moves.length / across) + LINE / 3;
  return { width: Math.max(width, pitch), height, content: items.join("") };
}

/** Every rule names the root's class, so that a page can hold the picture inline and be untouched by it. */
function styleSheet(): string {
  const scoped = (rules: string[]): string => rules.map((rule) => `.switchback ${rule}`).join("");
  const colors = (theme: Theme): string =>
    scoped([
      ...(["paper", "floor", "solid", "ink", "muted"] as const).map((name) => `.${name}{fill:${theme[name]}}`),
      ...(["grid", "ink"] as const).map((name) => `.${name}-line{stroke:${theme[name]}}`),
      `.mark{fill-opacity:${markOpacity(theme)}}`,
    ]);
  const shapes = scoped([
    `text{font-family:${FONT}}`,
    ".label{text-anchor:middle;font-weight:700}",
    "path{stroke-linecap:round;stroke-linejoin:round}",
  ]);
  return `${shapes}${colors(LIGHT)}@media(prefers-color-scheme:dark){${colors(DARK)}}`;
}
