// An outside program as a row. It is started without a shell, so a file's name is never read as anything else.
import type { ChildProcess } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import { atExit, temporaryFolder } from "../at-exit.ts";
import type { Turn } from "../execution/jobs.ts";
import { type Result, timedOut } from "../execution/protocol.ts";
import { causeOf, Failure } from "../failure.ts";
import { userFolder } from "../files/paths.ts";
import type { Case } from "../inputs/cases.ts";
import type { Contender } from "./contender.ts";

const FILE_MARK = "{}";
const KEPT_OUTPUT_CHARACTERS = 100_000;

export function outsideProgram(command: string, item: Case): Contender {
  const words = splitWords(command);
  const file = fileOf(item);
  return {
    row: {
      variant: command,
      idea: "An outside program, timed as a whole process.",
      isDefault: false,
      wholeProcess: true,
    },
    label: command,
    rounds: [],
    start: () => ({
      turn: (_sliceMs, { timeoutMs = Infinity }) => runOnce(words, file, timeoutMs),
      close: () => Promise.resolve(),
    }),
    judge: () => ({ kind: "unknown" }),
  };
}

/** Splits at spaces, except within single or double quotes. */
function splitWords(command: string): string[] {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  const words = command.match(word) ?? [];
  if (words.length === 0 || command.replace(word, "").trim() !== "") {
    throw new Failure(`--vs needs a command whose quotes are closed, not: ${command}`);
  }
  const operator = words.find((each) => /^(\||<|\d?>|&&|;)/.test(each));
  if (operator) throw new Failure(`--vs runs no shell, so "${operator}" would not work: put the pipeline in a script.`);
  return words.map((each) => each.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** A case that is not a whole file is written to one. */
function fileOf({ source, position, problem }: Case): string {
  if (source.path && !position) return source.path;
  const file = join(temporaryFolder(), "input.txt");
  writeFileSync(file, `${problem.text}\n`);
  return file;
}

/** With no `{}` in the command, the file is its standard input. */
async function runOnce(words: readonly string[], file: string, timeoutMs: number): Promise<Result<Turn>> {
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
      Math.min(timeoutMs, 2 ** 31 - 1),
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
          ? { value: { answer: output, stats: {}, calls: 1, ms, parseMs: 0, wallMs: ms, waitedMs: 0 } }
          : { fault: { kind: "thrown", message: `ended with ${signal ?? `status ${code}`}` } },
      );
    });
  });
}
