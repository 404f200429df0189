import type { ChildProcess } from "node:child_process";
import { forkSolver } from "../../../bin/fork-solver.cjs";

let spare: ChildProcess | undefined;

/** Keeps a solver process that started while the command line loaded. Until it is taken, it keeps nobody waiting. */
export function keepSpare(child: ChildProcess): void {
  spare = child.on("error", () => undefined);
  child.unref();
  child.channel?.unref();
}

export function startProcess(scripts: string, muted: boolean): ChildProcess {
  const child = spare?.connected && !muted ? spare : forkSolver(scripts, muted);
  if (child === spare) spare = undefined;
  child.ref();
  child.channel?.ref();
  return child;
}
