import { byId } from "./dom.ts";

export interface Command {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys?: readonly string[];
  /** The id of a button that does the same. */
  button?: string;
  /** Whether the keys mean this command at the moment. By default they always do. */
  when?(): boolean;
  run(): void;
}

/** Binds each command to its keys and its button. `after` is called once any of them has run. */
export function bindCommands(commands: readonly Command[], after: () => void): void {
  for (const { button: id, run } of commands) {
    if (id === undefined) continue;
    const button = byId(id, HTMLButtonElement);
    button.addEventListener("click", () => {
      run();
      after();
    });
    // A click takes no focus, so that Space keeps its own command and does not press this button again.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
    const key = event.key.toLowerCase();
    const command = commands.find(({ keys, when }) => keys?.includes(key) && (when?.() ?? true));
    if (command === undefined) return;
    event.preventDefault();
    command.run();
    after();
  });
}

/** Whether the focused element has a use of its own for a key. */
function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea, input[type=number]")) return true;
  return (key === " " || key === "Enter") && target.matches("button, input[type=checkbox], input[type=radio]");
}
