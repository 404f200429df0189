// A solver process that was started before anyone asked for it. Until it is taken, it keeps nobody waiting.
import type { ChildProcess } from "node:child_process";
import { join } from "node:path";
import { killOnExit } from "../../children.ts";

let spare: ChildProcess | undefined;

export const supervisorIn = (scripts: string): string => join(scripts, "supervisor.cjs");

export function offerSpare(child: ChildProcess, scripts: string): void {
  spare = child.on("error", () => undefined);
  child.send(supervisorIn(scripts));
  killOnExit(() => child.kill("SIGKILL"));
  child.unref();
  child.channel?.unref();
}

export function takeSpare(): ChildProcess | undefined {
  const child = spare?.connected ? spare : undefined;
  spare = undefined;
  child?.ref();
  child?.channel?.ref();
  return child;
}
