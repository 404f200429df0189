import { join } from "node:path";
import { openSession, type Session, type SessionOptions } from "../session.ts";
import type { Home } from "../workspace/home.ts";
import type { PuzzleEntry } from "../workspace/puzzles.ts";
import type { Revision } from "./check-out.ts";

/**
 * Opens a puzzle as it was at a revision, or returns `undefined` if it did not exist then. The caller must close the
 * session's `solver`.
 */
export async function openPuzzleAt(
  home: Home,
  entry: PuzzleEntry,
  revision: Revision,
  options: SessionOptions,
): Promise<Session | undefined> {
  const module = await revision.compile(join(entry.folder, "src", "puzzle.ts"), entry.name);
  if (!module) return undefined;
  return openSession(home, { ...entry, name: `${entry.name} at ${revision.name}` }, { ...options, module });
}
