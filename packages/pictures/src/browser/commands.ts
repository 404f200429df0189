import { byId } from "./dom.ts";

export interface Command {
  /** Values of `KeyboardEvent.key`, in lower case. Those with Ctrl or ⌘ are "ctrl+z" and "ctrl+shift+z". */
  keys?: readonly string[];
  /** The id of a button that does the same. */
  button?: string;
  /** Whether the keys mean this command at the moment. By default they always do. */
  when?(): boolean;
  run(): void;
}

/** Binds each command to its keys and its button. `after` is called once any of them has run. */
export function bindCommands(commands: readonly Command[], after?: () => void): void {
  for (const { button: id, run } of commands) {
    if (id === undefined) continue;
    const button = byId(id, HTMLButtonElement);
    button.addEventListener("click", () => {
      run();
      after?.();
    });
    // A click leaves no control in focus, so that Space and Enter keep their own commands.
    button.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || belongsToTarget(event)) return;
    const modifiers = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const key = modifiers + event.key.toLowerCase();
    const command = commands.find(({ keys, when }) => keys?.includes(key) && (when?.() ?? true));
    if (command === undefined) return;
    event.preventDefault();
    command.run();
    after?.();
  });
}

/** Whether the focused element has a use of its own for a key. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog[open], textarea, input[type=number]")) return true;
  if (key === "Enter") return target.matches("button");
  return key === " " && target.matches("button, input[type=checkbox], input[type=radio]");
}
