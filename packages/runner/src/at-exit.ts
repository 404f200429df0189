import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const duties = new Set<() => void>();

/** Does a duty, such as killing a child, however this process ends. Returns a function that cancels it. */
export function atExit(duty: () => void): () => void {
  if (!process.listeners("exit").includes(doAll)) process.on("exit", doAll);
  duties.add(duty);
  return () => duties.delete(duty);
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
