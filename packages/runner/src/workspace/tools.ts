// The other programs that commands run. Each function returns whether its program succeeded.
import type { SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import spawn from "cross-spawn";
import { killOnExit } from "../children.ts";
import { Failure } from "../failure.ts";
import { clearStatus } from "../terminal/output.ts";
import { type Home, packageManagerOf, toolsOf } from "./home.ts";

interface TurboOptions {
  env?: Record<string, string>;
  toStandardError?: boolean;
}

/** Runs a task in every package, also after one has failed. */
export function runTurbo(
  home: Home,
  args: readonly string[],
  { env, toStandardError }: TurboOptions = {},
): Promise<boolean> {
  const turbo = installedScript(home, "turbo/bin/turbo");
  const quiet = { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  return succeeds(process.execPath, [turbo, "run", "--continue=always", "--ui=stream", ...args], {
    cwd: home.root,
    env: { ...process.env, ...quiet, ...env },
    stdio: ["ignore", toStandardError ? 2 : 1, 2],
  });
}

export function runVitest(
  home: Home,
  cwd: string,
  args: readonly string[],
  env: Record<string, string>,
): Promise<boolean> {
  const config = join(toolsOf(home), "packages", "runner", "bin", "vitest.config.cjs");
  const vitest = [installedScript(home, "vitest/vitest.mjs"), "run", "--config", config, "--configLoader=native"];
  return succeeds(process.execPath, [...vitest, "--root", cwd, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", 1, 2],
  });
}

/** Prefers the copy of the package manager that ran this command, which need not be on the PATH. */
export function runPackageManager(home: Home, args: readonly string[]): Promise<boolean> {
  const name = packageManagerOf(home);
  const { npm_execpath = "" } = process.env;
  const path = new RegExp(`\\b${name}[^\\\\/]*$`).test(npm_execpath) ? npm_execpath : name;
  const [program, ...first] = /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path];
  return succeeds(program, [...first, ...args], { cwd: home.root, stdio: ["ignore", 2, 2] });
}

function installedScript(home: Home, name: string): string {
  // In a member of a workspace, the package may be in any folder above.
  const folders = createRequire(join(home.root, "package.json")).resolve.paths(name) ?? [];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Failure(`${name.split("/")[0]} is not installed here: run \`${packageManagerOf(home)} install\`.`);
}

function succeeds(program: string, args: readonly string[], options: SpawnOptions): Promise<boolean> {
  clearStatus();
  const child = spawn(program, args, options);
  const forget = killOnExit(() => child.kill("SIGINT"));
  return new Promise<boolean>((resolve) => {
    child.on("error", () => resolve(false));
    child.on("exit", (code) => resolve(code === 0));
  }).finally(forget);
}
