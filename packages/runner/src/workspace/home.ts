import { readFileSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { Failure } from "../failure.ts";

/** Where Switchback runs from: a checkout of the workspace, or the installed package. */
export interface Home {
  root: string;
  /** The folder of the runner's compiled scripts. */
  scripts: string;
  isWorkspace: boolean;
}

export function requireWorkspace(home: Home, what: string): void {
  if (home.isWorkspace) return;
  throw new Failure(`${what} needs a Switchback workspace: clone the repository and run it there with pnpm.`);
}

export function versionOf(home: Home): string {
  return JSON.parse(readFileSync(join(home.root, "package.json"), "utf8")).version;
}

/** How the user types a subcommand here. */
export function commandName(home: Home, subcommand: string): string {
  return `${home.isWorkspace ? "pnpm" : "switchback"} ${subcommand}`;
}

/** The folder that the user typed the command in. pnpm runs a script in its package's folder instead. */
export function userFolder(): string {
  const { INIT_CWD, npm_lifecycle_script } = process.env;
  return INIT_CWD && npm_lifecycle_script?.includes("switchback.cjs") ? INIT_CWD : process.cwd();
}

export function userPath(path: string): string {
  return resolve(userFolder(), path);
}

/** The path from a folder to something inside it, with forward slashes; `undefined` if it is not inside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = relative(folder, path).split(sep);
  return steps[0] === ".." || isAbsolute(steps.join(sep)) ? undefined : steps.join("/");
}

export function displayPath(path: string): string {
  return pathWithin(userFolder(), path) || path;
}
