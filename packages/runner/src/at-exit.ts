import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A package manager passes Ctrl-C on to its script, which has already heard it from the terminal. */
const SAME_KEY_PRESS_MS = 500;

let interrupt: { windUp: () => void; at?: number } | undefined;
const duties = new Set<() => void>();

/** Does a duty, such as killing a child, however this process ends. Returns a function that cancels it. */
export function atExit(duty: () => void): () => void {
  if (!process.listeners("exit").includes(doAll)) process.on("exit", doAll);
  duties.add(duty);
  return () => duties.delete(duty);
}

/** Has the first Ctrl-C call `windUp` instead of ending the process, so that a command can report what it has so far. */
export function onFirstInterrupt(windUp: () => void): void {
  interrupt = { windUp };
}

/** Returns whether the command is winding up, in which case the process should go on. */
export function handleInterrupt(): boolean {
  if (!interrupt) return false;
  if (interrupt.at === undefined) interrupt.windUp();
  interrupt.at ??= performance.now();
  return performance.now() - interrupt.at < SAME_KEY_PRESS_MS;
}

/** A new folder, which is removed when this process ends. */
export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "switchback-")));
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The latest first, so that a child is killed before its folder is removed. */
function doAll(): void {
  for (const duty of [...duties].reverse()) duty();
}
