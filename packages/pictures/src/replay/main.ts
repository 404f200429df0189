// The entry point of the script within a replay page. Whatever changes the state here then calls `refresh`.

import type { Point } from "@switchback/puzzle";
import {
  bindCommands,
  byId,
  followTheme,
  MoveList,
  mount,
  setText,
  Transport,
  View,
  watchGestures,
} from "../browser/index.ts";
import { isOnMap } from "../scene/map.ts";
import { MAX_NUMBERED_MOVES, movesOf } from "../scene/motion.ts";
import { unpackScene } from "../scene/packed.ts";
import { LIGHT, type Theme } from "../scene/palette.ts";
import type { ScenePiece } from "../scene/scene.ts";
import { placeAt } from "../scene/track.ts";
import { printable } from "../text/markup.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { PieceList } from "./piece-list.ts";
import { describeCell, statusAt } from "./readouts.ts";
import { stagePainter } from "./stage.ts";

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;
/** Choosing a piece zooms in until a cell is this many pixels wide. */
const MIN_CHOSEN_SCALE = 20;

const scene = unpackScene(JSON.parse(byId("data", HTMLScriptElement).text));
mount(markup, styles);

const view = new View(scene);
const paint = stagePainter(scene, view);
const transport = new Transport(byId("transport", HTMLElement), followChosen);
const moveList = new MoveList(byId("moves", HTMLElement), (step) => transport.seek(step));
const pieceList = new PieceList(scene, find);
let theme = LIGHT;
let mouse: Point | undefined;
/** The cell that was last tapped. */
let pinned: Point | undefined;
let isPaintDue = false;

setText(byId("title", HTMLElement), scene.title);
transport.load(scene.steps);
byId("transport", HTMLElement).hidden = scene.steps === 0;
byId("frame-title", HTMLElement).hidden = !scene.changing?.changes.some(({ title }) => title);
if (scene.motion === "moves" && scene.steps <= MAX_NUMBERED_MOVES) {
  moveList.show(movesOf(scene).map(({ number, caption, piece }) => ({ number, caption, color: piece.color })));
  byId("moves", HTMLElement).hidden = false;
}

bindCommands(
  [
    { keys: ["+", "="], button: "zoom-in", run: () => view.zoom(ZOOM_STEP) },
    { keys: ["-"], button: "zoom-out", run: () => view.zoom(1 / ZOOM_STEP) },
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

function setTheme(next: Theme): void {
  theme = next;
  refresh();
}

function find({ track }: ScenePiece): void {
  view.zoom(Math.max(MIN_CHOSEN_SCALE / view.scale, 1));
  view.centerOn(placeAt(track, transport.playback.time));
  refresh();
}

/** The view follows the chosen piece when it would leave the stage. */
function followChosen(): void {
  const place = pieceList.chosen && placeAt(pieceList.chosen.track, transport.playback.time);
  if (place && !view.shows(view.centerOf(place))) view.centerOn(place);
  refresh();
}

function refresh(): void {
  showReadouts();
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    paint({ time: transport.playback.time, theme, chosen: pieceList.chosen, pinned });
  });
}

function showReadouts(): void {
  const { step, playing } = transport.playback;
  const cell = mouse ? view.cellAt(mouse) : pinned;
  // A screen reader could not keep up with the steps of a running replay.
  byId("status", HTMLElement).ariaLive = playing ? "off" : "polite";
  setText(byId("status", HTMLElement), statusAt(scene, step));
  setText(byId("frame-title", HTMLElement), printable(scene.changing?.changes[step]?.title ?? ""));
  setText(byId("pointer", HTMLElement), cell ? describeCell(scene, cell, step) : "");
  moveList.mark(step);
  pieceList.show(step);
}
