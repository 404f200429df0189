// The entry point of the script within a replay page.

import { bindCommands } from "../browser/commands.ts";
import { byId, mount, setText } from "../browser/dom.ts";
import { watchGestures } from "../browser/gestures.ts";
import { followTheme } from "../browser/theme.ts";
import { unpackScene } from "../scene/packed.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { Replay } from "./replay.ts";

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

const scene = unpackScene(JSON.parse(byId("data", HTMLScriptElement).text));
mount(markup, styles);
setText(byId("title", HTMLElement), scene.title);

const replay = new Replay(scene);
const { view } = replay;
const refresh = (): void => replay.refresh();

bindCommands(
  [
    { keys: ["+", "="], button: "zoom-in", run: () => view.zoom(ZOOM_STEP) },
    { keys: ["-"], button: "zoom-out", run: () => view.zoom(1 / ZOOM_STEP) },
    { keys: ["0"], button: "fit", run: () => view.zoom(0) },
    { keys: ["w"], run: () => view.pan(0, PAN_PIXELS) },
    { keys: ["a"], run: () => view.pan(PAN_PIXELS, 0) },
    { keys: ["s"], run: () => view.pan(0, -PAN_PIXELS) },
    { keys: ["d"], run: () => view.pan(-PAN_PIXELS, 0) },
    { keys: ["l"], button: "list", run: () => replay.pieceList.toggle() },
    { keys: ["t"], button: "theme", run: followTheme((theme) => replay.setTheme(theme)) },
  ],
  refresh,
);

watchGestures(byId("stage", HTMLElement), view, {
  viewChanged: refresh,
  tap: (place) => replay.pin(view.cellAt(place)),
  hover: (place) => replay.hover(place),
});
