import { readFileSync } from "node:fs";
import { join } from "node:path";
import { protect } from "../files/gate.ts";

/** The `switchback` field of a package.json. */
interface Settings {
  // A puzzle's.
  year?: number;
  day?: number;
  /** A short name means this puzzle only if it fits no other. */
  lowPriority?: boolean;

  // The root's.
  /** Marks the folder that `init` set up. */
  root?: boolean;
  defaultYear?: number;
  contact?: string;
}

/** A broken manifest has no settings, so that it does not break the other puzzles. */
export function settingsIn(folder: string): Settings {
  const path = join(folder, "package.json");
  try {
    protect(path);
    // Trimming drops a BOM, as package managers do.
    return JSON.parse(readFileSync(path, "utf8").trim()).switchback ?? {};
  } catch {
    return {};
  }
}
