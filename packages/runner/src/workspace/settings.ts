import { readFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import { protect } from "../files/gate.ts";
import { displayPath } from "../files/paths.ts";

/** The `switchback` field of a package.json. */
interface Settings {
  // These belong in a puzzle's package.json.
  year?: number;
  day?: number;
  /** A word that means this puzzle, even if the names of others contain it. */
  alias?: string;
  /** A short name means this puzzle only if it fits no other. */
  lowPriority?: boolean;

  // These belong in the root package.json.
  /** Marks the folder that `init` set up. */
  root?: boolean;
  defaultYear?: number;
  contact?: string;
}

/** A package.json, as far as commands read it. */
export interface Manifest {
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  switchback?: Settings;
}

export function parseManifest(text: string, path: string): Manifest {
  try {
    const manifest = JSON.parse(text);
    if (manifest?.constructor !== Object) throw new Error("it is not an object");
    return manifest;
  } catch (error) {
    throw new Failure(`${displayPath(path)} is damaged: ${causeOf(error)}. Nothing was changed.`);
  }
}

export function manifestText(manifest: object, indent = "  "): string {
  return `${JSON.stringify(manifest, null, indent)}\n`;
}

export function settingsIn(folder: string): Settings {
  return manifestIn(folder).switchback ?? {};
}

/** A broken manifest counts as empty, so that it does not break the other puzzles. */
export function manifestIn(folder: string): Manifest {
  const path = join(folder, "package.json");
  try {
    protect(path);
    // Trimming drops a BOM, as package managers do.
    return JSON.parse(readFileSync(path, "utf8").trim()) ?? {};
  } catch {
    return {};
  }
}
