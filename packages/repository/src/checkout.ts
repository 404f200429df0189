// The files and packages of this checkout. Every path is from its root, with forward slashes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Manifest {
  name: string;
  description?: string;
  switchback?: { year?: number; day?: number };
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const has = (path: string): boolean => existsSync(join(root, path));
export const read = (path: string): string => readFileSync(join(root, path), "utf8");
export const manifestOf = (folder: string): Manifest => JSON.parse(read(join(folder, "package.json")));

/** The files in a folder and its subfolders; none if there is no such folder. */
export function filesIn(folder: string): string[] {
  if (!has(folder)) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

function packagesIn(parent: string): string[] {
  return readdirSync(join(root, parent))
    .map((name) => `${parent}/${name}`)
    .filter((folder) => has(`${folder}/package.json`));
}

export const PACKAGES = packagesIn("packages");
export const PUZZLES = packagesIn("puzzles");
export const LIBRARIES = ["bitset", "graph", "grid", "math", "search"].filter((name) => has(`packages/${name}`));

/** The puzzles that the README lists: those with a `description`. A user's own are not held to the house rules. */
export const LISTED_PUZZLES = PUZZLES.filter((folder) => manifestOf(folder).description !== undefined);
