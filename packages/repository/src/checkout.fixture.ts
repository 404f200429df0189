import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const has = (path) => existsSync(join(root, path));
export const read = (path) => readFileSync(join(root, path), "utf8");
export const manifestOf = (folder) => JSON.parse(read(join(folder, "package.json")));

const foldersIn = (parent) =>
  readdirSync(join(root, parent))
    .map((name) => `${parent}/${name}`)
    .filter((folder) => has(`${folder}/package.json`));

export const PACKAGES = foldersIn("packages");
export const PUZZLES = foldersIn("puzzles");
export const LIBRARIES = ["bitset", "graph", "grid", "math", "search"].filter((name) => has(`packages/${name}`));
