// The other programs that commands run. Each function returns whether its program succeeded.
import type { SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import spawn from "cross-spawn";
import { atExit } from "../at-exit.ts";
import { Failure } from "../failure.ts";
import { clearStatus } from "../terminal/output.ts";
import { type Home, toolsOf } from "./home.ts";
import { packageManagerOf } from "./package-manager.ts";

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  toStandardError?: boolean;
}

/** Runs a task in every package, also after one has failed. */
export function runTurbo(home: Home, args: readonly string[], options: RunOptions): Promise<boolean> {
  const env = { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1", ...options.env };
  const turbo = ["run", "--continue=always", "--ui=stream"];
  return runInstalled(home, "turbo/bin/turbo", [...turbo, ...args], { ...options, env });
}

export function runVitest(home: Home, args: readonly string[], options: RunOptions): Promise<boolean> {
  const config = join(toolsOf(home), "packages", "runner", "bin", "vitest.config.cjs");
  const vitest = ["run", "--config", config, "--configLoader=native", "--root", options.cwd ?? home.root];
  return runInstalled(home, "vitest/vitest.mjs", [...vitest, ...args], options);
}

/** Prefers the copy of the package manager that ran this command, which need not be on the PATH. */
export async function runPackageManager(home: Home, args: readonly string[]): Promise<boolean> {
  const name = await packageManagerOf(home);
  const { npm_execpath = "" } = process.env;
  const path = new RegExp(`\\b${name}[^\\\\/]*$`).test(npm_execpath) ? npm_execpath : name;
  const [program, ...first] = /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path];
  return succeeds(program, [...first, ...args], { cwd: home.root, stdio: ["ignore", 2, 2] });
}

async function runInstalled(home: Home, name: string, args: readonly string[], options: RunOptions): Promise<boolean> {
  const { cwd = home.root, env, toStandardError } = options;
  // In a member of a workspace, the package may be in any folder above.
  const folders = createRequire(join(home.root, "package.json")).resolve.paths(name) ?? [];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path)
    throw new Failure(`${name.split("/")[0]} is not installed here: run \`${await packageManagerOf(home)} install\`.`);
  const stdio: SpawnOptions["stdio"] = ["ignore", toStandardError ? 2 : 1, 2];
  return succeeds(process.execPath, [path, ...args], { cwd, env: { ...process.env, ...env }, stdio });
}

function succeeds(program: string, args: readonly string[], options: SpawnOptions): Promise<boolean> {
  clearStatus();
  const child = spawn(program, args, options);
  const forget = atExit(() => child.kill("SIGINT"));
  return new Promise<boolean>((resolve) => {
    child.on("error", () => resolve(false));
    child.on("exit", (code) => resolve(code === 0));
  }).finally(forget);
}
