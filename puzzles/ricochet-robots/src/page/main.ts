// The page that `pnpm play ricochet` writes. All that it keeps is one value, which named actions change: see model/.
// The files here turn keys and taps into those actions, and draw that value.

import { bindCommands, byId, followTheme, mount, setText } from "@switchback/pictures/browser";
import { found, perform, session, show, start } from "./current.ts";
import { bindDialogs } from "./dialogs.ts";
import { ignoreSecondTaps } from "./double-taps.ts";
import { roundToSetUp } from "./model/score.ts";
import { halt, redo, undo } from "./model/session.ts";
import { MODES } from "./model/state.ts";
import { describePlay, describeSetup } from "./model/wording.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { bindPlaying } from "./playing.ts";
import { bindSetup } from "./setup.ts";
import { Stage } from "./stage.ts";

mount(markup, styles);
const stage: Stage = new Stage(() => panels[session.state.mode]);
const panels = { setup: bindSetup(stage), playing: bindPlaying(stage) };

function draw(): void {
  const { state, past, future, message, progress } = session;
  for (const mode of MODES) {
    byId(mode, HTMLElement).hidden = mode !== state.mode;
    byId(`to-${mode}`, HTMLElement).ariaPressed = `${mode === state.mode}`;
  }
  byId("undo", HTMLButtonElement).disabled = past.length === 0;
  byId("redo", HTMLButtonElement).disabled = future.length === 0;
  byId("cancel", HTMLButtonElement).hidden = found.question === undefined;
  const usual = state.mode === "setup" ? describeSetup(roundToSetUp(state)) : describePlay(state, found, progress);
  setText(byId("status", HTMLElement), message ?? usual);
  for (const mode of MODES) panels[mode].draw(state);
}

const isSolving = (): boolean => found.question !== undefined;
bindCommands([
  { keys: ["e"], button: "to-setup", run: () => perform(["enter", "setup"]) },
  { keys: ["p"], button: "to-playing", run: () => perform(["enter", "playing"]) },
  { keys: ["u", "backspace", "ctrl+z"], button: "undo", run: () => show(undo(session)) },
  { keys: ["ctrl+y", "ctrl+shift+z"], button: "redo", run: () => show(redo(session)) },
  { keys: ["escape"], button: "cancel", when: isSolving, run: () => show(halt(session, "Cancelled.")) },
  { keys: ["f"], button: "fit", run: () => stage.fit() },
  { keys: ["t"], button: "theme", run: followTheme() },
]);
bindDialogs();
ignoreSecondTaps();
start(draw);
