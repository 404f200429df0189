// The dialogs that bring another board. What is typed or picked in one becomes a single action as it closes.

import { bindCommands, byId, setText } from "@switchback/pictures/browser";
import { perform, session } from "./current.ts";
import type { Action } from "./model/session.ts";
import { positionText } from "./model/text.ts";
import { pickTiles } from "./tile-picker.ts";

const NAMES = ["tiles", "blank", "text"] as const;
type Name = (typeof NAMES)[number];

const dialog = (name: Name): HTMLDialogElement => byId(`${name}-dialog`, HTMLDialogElement);
const say = (name: Name, message: string): void => setText(byId(`${name}-message`, HTMLElement), message);

export function bindDialogs(): void {
  const text = byId("position", HTMLTextAreaElement);
  const numberIn = (id: string): number => byId(id, HTMLInputElement).valueAsNumber;

  function open(name: Name): void {
    say(name, "");
    dialog(name).showModal();
    if (name === "tiles") pickTiles((picks) => submit("tiles", ["layTiles", picks]));
    if (name !== "text") return;
    text.value = positionText(session.state);
    text.select();
  }

  /** A fault stays in the dialog, beside what the user typed. */
  function submit(name: Name, action: Action): void {
    if (perform(action, (fault) => say(name, fault))) dialog(name).close();
  }

  function copy(): void {
    text.select();
    // The clipboard API is missing on a page that was opened from a file on some phones.
    say("text", document.execCommand("copy") ? "Copied." : "Copy the selected text.");
  }

  bindCommands([
    ...NAMES.map((name) => ({ button: name, run: () => open(name) })),
    ...NAMES.map((name) => ({ button: `close-${name}`, run: () => dialog(name).close() })),
    { button: "load", run: () => submit("text", ["load", text.value]) },
    { button: "copy", run: copy },
  ]);
  dialog("blank").addEventListener("submit", (event) => {
    event.preventDefault();
    submit("blank", ["blank", numberIn("width"), numberIn("height")]);
  });
  addEventListener("popstate", () => {
    for (const name of NAMES) dialog(name).close();
  });
}
