import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";

let spare: ChildProcess | undefined;

/** Lets a solver process start while the command line still loads. It runs nothing until it is taken. */
export function startSpare(scripts: string): void {
  spare = startProcess(scripts, false).on("error", () => undefined);
  spare.unref();
  spare.channel?.unref();
}

/** A solver process, which ends by itself when this one does. */
export function startProcess(scripts: string, muted: boolean): ChildProcess {
  if (spare?.connected && !muted) {
    const child = spare;
    spare = undefined;
    child.ref();
    child.channel?.ref();
    return child;
  }
  // Solvers use no network, and loading extra certificates can triple the time that Node takes to start.
  const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  // This option would overrule the heap limit that --memory gives each thread.
  env.NODE_OPTIONS &&= env.NODE_OPTIONS.replace(/--max[-_]old[-_]space[-_]size\S*/g, "");
  const stdio = ["ignore", "ignore", muted ? "ignore" : "inherit", "ipc"] as const;
  return fork(join(scripts, "supervisor.cjs"), { env, execArgv: [], stdio: [...stdio] });
}
