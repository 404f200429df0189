// The other programs that the workspace's commands run.
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { join } from "node:path";
import { killOnExit } from "../children.ts";
import { clearStatus } from "../terminal/output.ts";
import type { Home } from "./home.ts";

interface TurboOptions {
  env?: Record<string, string>;
  toStandardError?: boolean;
}

/** Runs a task in every package, also after one has failed. Returns whether all passed. */
export function runTurbo(
  home: Home,
  args: readonly string[],
  { env, toStandardError }: TurboOptions = {},
): Promise<boolean> {
  const turbo = join(home.root, "node_modules", "turbo", "bin", "turbo");
  const quiet = { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const stdio: StdioOptions = ["ignore", toStandardError ? 2 : 1, 2];
  const options = { cwd: home.root, env: { ...process.env, ...quiet, ...env }, stdio };
  return succeeds(spawn(process.execPath, [turbo, "run", "--continue=always", "--ui=stream", ...args], options));
}

/** Runs the pnpm that ran this command, which need not be on the PATH. */
export function runPnpm(home: Home, args: readonly string[]): Promise<boolean> {
  const { npm_execpath = "" } = process.env;
  const pnpm = /pnpm[^\\/]*$/.test(npm_execpath) ? npm_execpath : "pnpm";
  const [program, ...first] = /\.[cm]?js$/.test(pnpm) ? [process.execPath, pnpm] : [pnpm];
  return succeeds(spawn(program, [...first, ...args], { cwd: home.root, stdio: ["ignore", 2, 2] }));
}

function succeeds(child: ChildProcess): Promise<boolean> {
  clearStatus();
  const forget = killOnExit(() => child.kill("SIGINT"));
  return new Promise<boolean>((resolve) => {
    child.on("error", () => resolve(false));
    child.on("exit", (code) => resolve(code === 0));
  }).finally(forget);
}
