import { execFileSync } from "node:child_process";
import { causeOf } from "../failure.ts";

/** Returns what git printed, or throws an error with git's own reason. */
export function git(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): string {
  try {
    const options = { cwd, env: { ...process.env, ...env }, stdio: "pipe", maxBuffer: Infinity } as const;
    return String(execFileSync("git", args, options)).trim();
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    throw new Error(code === "ENOENT" ? "git is not installed." : String(stderr ?? "").trim() || causeOf(error));
  }
}
