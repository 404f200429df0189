// The page that `pnpm play ricochet` writes. All that it keeps is one value, which named actions change: see model/.
// The files here turn keys and taps into those actions, and draw that value.

import { bindCommands, byId, followTheme, mount, setText } from "@switchback/pictures/browser";
import { bindDialogs } from "./dialogs.ts";
import { ignoreSecondTaps } from "./double-taps.ts";
import { findings, halt, redo, type Session, undo } from "./model/session.ts";
import { MODES } from "./model/state.ts";
import { describePlay, describeSetup } from "./model/wording.ts";
import styles from "./page.css?raw";
import markup from "./page.html?raw";
import { Page } from "./page.ts";
import { Playing } from "./playing.ts";
import { Setup } from "./setup.ts";
import { Stage } from "./stage.ts";

mount(markup, styles);
const page = new Page(draw);
const stage: Stage = new Stage(() => panels[page.session.state.mode]);
const panels = { setup: new Setup(page, stage), playing: new Playing(page, stage) };

function draw(session: Session): void {
  const { state, past, future, message, progress } = session;
  const found = findings(session);
  for (const mode of MODES) {
    byId(mode, HTMLElement).hidden = mode !== state.mode;
    byId(`to-${mode}`, HTMLElement).ariaPressed = `${mode === state.mode}`;
  }
  byId("undo", HTMLButtonElement).disabled = past.length === 0;
  byId("redo", HTMLButtonElement).disabled = future.length === 0;
  byId("cancel", HTMLButtonElement).hidden = found.question === undefined;
  const usual = state.mode === "setup" ? describeSetup(state) : describePlay(state, found, progress);
  setText(byId("status", HTMLElement), message ?? usual);
  panels.setup.draw(state);
  panels.playing.draw(state, found);
}

const isSolving = (): boolean => findings(page.session).question !== undefined;
bindCommands([
  { keys: ["e"], button: "to-setup", run: () => page.act(["enter", "setup"]) },
  { keys: ["p"], button: "to-playing", run: () => page.act(["enter", "playing"]) },
  { keys: ["u", "backspace", "ctrl+z"], button: "undo", run: () => page.update(undo) },
  { keys: ["ctrl+y", "ctrl+shift+z"], button: "redo", run: () => page.update(redo) },
  { keys: ["escape"], button: "cancel", when: isSolving, run: () => page.update((now) => halt(now, "Cancelled.")) },
  { keys: ["f"], button: "fit", run: () => stage.fit() },
  { keys: ["t"], button: "theme", run: followTheme() },
]);
bindDialogs(page);
ignoreSecondTaps("button:not(.repeats, .repeats *)");
addEventListener("popstate", () => page.followLink());
page.followLink();
