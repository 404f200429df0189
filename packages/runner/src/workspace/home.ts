import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";
import { displayPath } from "../files/paths.ts";
import { type Manifest, manifestIn, settingsIn } from "./settings.ts";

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
    `${what} needs a repository or the workspace: run \`${commandName(home, "init")}\` to set up this folder.`,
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

type PackageManager = "npm" | "pnpm" | "yarn" | "bun";

const MANAGED_BY: Record<string, PackageManager> = {
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};

/** The one that the nearest lockfile or `packageManager` field names, else the one that ran this command, else npm. */
export function packageManagerOf({ root }: Home): PackageManager {
  const nameIn = (text = ""): PackageManager | undefined => /^(npm|pnpm|yarn|bun)\b/.exec(text)?.[0] as PackageManager;
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    const file = Object.keys(MANAGED_BY).find((name) => existsSync(join(folder, name)));
    const manager = nameIn(manifestIn(folder).packageManager) ?? (file && MANAGED_BY[file]);
    if (manager) return manager;
  }
  return nameIn(process.env.npm_config_user_agent) ?? "npm";
}

/** How the user types a subcommand here. Never by `npx`, which may fetch another person's package of this name. */
export function commandName(home: Home, subcommand: string): string {
  if (home.kind === "workspace") return `pnpm ${subcommand}`;
  if (manifestIn(home.root).scripts?.[subcommand] !== `switchback ${subcommand}`) {
    const local = join(home.root, "node_modules", ".bin", "switchback");
    return `${existsSync(local) ? displayPath(local) : "switchback"} ${subcommand}`;
  }
  const manager = packageManagerOf(home);
  return manager === "npm" ? `npm run ${subcommand} --` : `${manager} ${manager === "bun" ? "run " : ""}${subcommand}`;
}
