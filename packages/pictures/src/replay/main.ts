// The entry point of the script within a replay page. Whatever changes the state here then calls `refresh`.

import type { Point } from "@switchback/puzzle";
import {
  bindCommands,
  byId,
  create,
  followTheme,
  MoveList,
  mount,
  setText,
  Transport,
  View,
  watchGestures,
} from "../browser/index.ts";
import { skipsSteps } from "../browser/playback.ts";
import { isOnMap } from "../scene/map.ts";
import { MAX_NUMBERED_MOVES, movesOf } from "../scene/motion.ts";
import { unpackScene } from "../scene/packed.ts";
import { LIGHT, type Theme } from "../scene/palette.ts";
import { MIN_GLYPH_SCALE } from "../scene/proportions.ts";
import type { ScenePiece } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";
import { printable } from "../text/markup.ts";
import { showChart } from "./chart.ts";
import { glyphColorsOf } from "./glyph-colors.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { PieceList } from "./piece-list.ts";
import { describeCell, statusAt } from "./readouts.ts";
import { scenesByStep } from "./scenes-by-step.ts";
import { stagePainter } from "./stage.ts";
import { StepFinder } from "./step-finder.ts";

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
/** Choosing a piece zooms in until a cell is this many pixels wide. */
const MIN_CHOSEN_SCALE = 20;

const { warning = "", ...packed } = JSON.parse(byId("data", HTMLScriptElement).text);
const scene = unpackScene(packed);
const sceneAt = scenesByStep(scene);
const glyphColors = glyphColorsOf(scene);
mount(markup, styles);

const view = new View(scene);
const paint = stagePainter(view, glyphColors);
const transport = new Transport(byId("transport", HTMLElement), followPiece);
transport.load(scene.steps, 0, { showsEveryStep: scene.changing !== undefined });
const stepFinder = new StepFinder(transport);
const moveList = new MoveList(byId("moves", HTMLElement), (step) => transport.seek(step));
const pieceList = new PieceList(scene, find);
let theme = LIGHT;
let mouse: Point | undefined;
/** The cell that was last tapped. */
let pinned: Point | undefined;
let isPaintDue = false;

setText(byId("title", HTMLElement), scene.title);
setText(byId("warning", HTMLElement), warning);
byId("transport", HTMLElement).hidden = scene.steps === 0;
// Room is kept for the longest title, so that the map holds still while the titles change.
const titles = scene.changing?.changes.map(({ title = "" }) => title) ?? [];
const longestTitle = titles.reduce((longest, title) => (title.length > longest.length ? title : longest), "");
byId("frame-titles", HTMLElement).dataset.longest = printable(longestTitle);
for (const [text, color] of glyphColors) {
  byId("key", HTMLElement).append(create("li", { style: `--color: ${color}` }, text));
}
if (scene.changing) showChart(scene.changing, scene.steps, (step) => transport.seek(step));
if (scene.motion === "moves" && scene.steps <= MAX_NUMBERED_MOVES) {
  moveList.show(movesOf(scene).map(({ number, caption, piece }) => ({ number, caption, color: piece.color })));
  byId("moves", HTMLElement).hidden = false;
}

bindCommands(
  [
    { keys: ["+", "="], button: "zoom-in", run: () => zoom(ZOOM_STEP) },
    { keys: ["-"], button: "zoom-out", run: () => zoom(1 / ZOOM_STEP) },
    { keys: ["0"], button: "fit", run: () => view.zoom(0) },
    { keys: ["w"], run: () => view.pan(0, PAN_PIXELS) },
    { keys: ["a"], run: () => view.pan(PAN_PIXELS, 0) },
    { keys: ["s"], run: () => view.pan(0, -PAN_PIXELS) },
    { keys: ["d"], run: () => view.pan(-PAN_PIXELS, 0) },
    { keys: ["l"], button: "list", run: () => pieceList.toggle() },
    { keys: ["t"], button: "theme", run: followTheme(setTheme) },
  ],
  refresh,
);

watchGestures(byId("stage", HTMLElement), view, {
  viewChanged: refresh,
  tap(pixel) {
    pinned = isOnMap(scene, view.cellAt(pixel)) ? view.cellAt(pixel) : undefined;
    refresh();
  },
  hover(pixel) {
    mouse = pixel;
    showReadouts();
  },
});

stepFinder.followAddress();

/** A changing map has nothing between two steps, so there the pieces move at the same instant as the map. */
function shownTime(): number {
  return scene.changing ? transport.playback.step : transport.playback.time;
}

function setTheme(next: Theme): void {
  theme = next;
  refresh();
}

function zoom(factor: number): void {
  view.zoom(factor);
  followPiece();
}

function find(piece: ScenePiece | undefined): void {
  if (piece) {
    view.zoom(Math.max(MIN_CHOSEN_SCALE / view.scale, 1));
    view.centerOn(placeAt(piece.track, shownTime()));
  }
  refresh();
}

/** The view follows the chosen piece, or the only one. */
function followPiece(): void {
  const piece = scene.pieces.length === 1 ? scene.pieces[0] : pieceList.chosen;
  if (piece) view.follow(placeAt(piece.track, shownTime()));
  refresh();
}

function refresh(): void {
  showReadouts();
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    paint({ scene: sceneAt(transport.playback.step), time: shownTime(), theme, chosen: pieceList.chosen, pinned });
  });
}

function showReadouts(): void {
  const { step, playing, speed } = transport.playback;
  const cell = mouse ? view.cellAt(mouse) : pinned;
  // A screen reader could not keep up with the steps of a running replay.
  byId("status", HTMLElement).ariaLive = playing ? "off" : "polite";
  setText(byId("status", HTMLElement), statusAt(scene, step, playing && skipsSteps(speed)));
  setText(byId("frame-title", HTMLElement), printable(scene.changing?.changes[step]?.title ?? ""));
  setText(byId("pointer", HTMLElement), cell ? describeCell(sceneAt(step), cell, step) : "");
  // The key keeps its room while the glyphs can be read, or showing it would change the scale that it depends on.
  byId("key", HTMLElement).style.visibility = view.scale < MIN_GLYPH_SCALE ? "visible" : "hidden";
  stepFinder.show();
  moveList.mark(step);
  pieceList.show(step);
}
