// Runs an outside program on one input file. No shell is involved, so a file's name is never read as anything else.
import type { ChildProcess } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import spawn from "cross-spawn";
import { atExit } from "../at-exit.ts";
import { LONGEST_TIMER_MS, type Result, timedOut } from "../execution/protocol.ts";
import { causeOf } from "../failure.ts";
import { userFolder } from "../files/paths.ts";

export interface ProgramRun {
  /** What the program wrote to its standard output. Of a very long output, only the end is kept. */
  output: string;
  /** The time that the whole process took, including its start-up. */
  ms: number;
}

const FILE_MARK = "{}";
const KEPT_OUTPUT_CHARACTERS = 100_000;

/**
 * Runs a command that `splitCommand` has split. Each `{}` in it becomes the file's path, and without one the file is
 * the program's standard input. The result is a fault if the program cannot start, fails or runs out of time.
 */
export async function runProgram(
  words: readonly string[],
  file: string,
  timeoutMs: number,
): Promise<Result<ProgramRun>> {
  const [program, ...args] = words.map((word) => word.split(FILE_MARK).join(file));
  const input = words.some((word) => word.includes(FILE_MARK)) ? "ignore" : openSync(file, "r");
  // In a process group of its own, the program can be stopped together with whatever it started.
  const detached = process.platform !== "win32";
  const startedAt = performance.now();
  const cannotStart = (error: unknown): Result<never> => ({
    fault: { kind: "input", message: `cannot start ${program}: ${causeOf(error)}` },
  });
  let child: ChildProcess;
  try {
    child = spawn(program, args, { cwd: userFolder(), stdio: [input, "pipe", "ignore"], detached });
  } catch (error) {
    return cannotStart(error);
  } finally {
    if (input !== "ignore") closeSync(input);
  }

  function kill(): void {
    try {
      if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }

  return new Promise((resolve) => {
    const forget = atExit(kill);
    const timer = setTimeout(
      () => {
        kill();
        resolve({ fault: timedOut(timeoutMs) });
      },
      Math.min(timeoutMs, LONGEST_TIMER_MS),
    );
    let output = "";
    child.stdout?.on("data", (chunk) => {
      output = (output + chunk).slice(-KEPT_OUTPUT_CHARACTERS);
    });
    child.on("error", (error) => resolve(cannotStart(error)));
    child.on("close", (code, signal) => {
      const ms = performance.now() - startedAt;
      clearTimeout(timer);
      forget();
      resolve(
        code === 0
          ? { value: { output, ms } }
          : { fault: { kind: "thrown", message: `ended with ${signal ?? `status ${code}`}` } },
      );
    });
  });
}
