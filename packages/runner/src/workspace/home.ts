import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";
import { displayPath } from "../files/paths.ts";
import { type Manifest, settingsIn } from "./settings.ts";

/** Where a command runs. */
export interface Home {
  /**
   * - `workspace`: a checkout of Switchback itself.
   * - `repository`: a folder that `init` set up, with the installed command.
   * - `bare`: any other folder, where the installed command has only the shipped puzzles.
   */
  kind: "workspace" | "repository" | "bare";
  /** The folder that holds the user's puzzles/, inputs/ and .switchback/. */
  root: string;
  /** The folder of the runner's compiled scripts. Once installed, it also holds all else that is shipped. */
  scripts: string;
}

/** The home of the installed command: the nearest repository at or above a folder, if there is one. */
export function installedHome(scripts: string, folder: string): Home {
  for (let root = folder; ; root = dirname(root)) {
    if (settingsIn(root).root) return { kind: "repository", root, scripts };
    if (root === dirname(root)) return { kind: "bare", root: folder, scripts };
  }
}

export function requireRepository(home: Home, what: string): void {
  if (home.kind !== "bare") return;
  throw new Failure(
    `${what} needs a repository or the workspace: run \`${programName(home)} init\` to set up this folder.`,
  );
}

/** Switchback's own package.json. */
export function ownManifest(home: Home): Manifest & { version: string } {
  const folder = home.kind === "workspace" ? home.root : dirname(home.scripts);
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The folder that holds Switchback's own packages/. */
export function toolsOf(home: Home): string {
  return home.kind === "workspace" ? home.root : home.scripts;
}

/** Says how to start the installed program from this home. It avoids `npx switchback`, which outside a project fetches an unrelated package. */
export function programName(home: Home): string {
  const local = join(home.root, "node_modules", ".bin", "switchback");
  return existsSync(local) ? displayPath(local) : "switchback";
}
