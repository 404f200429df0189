// A thread takes longer to start than many puzzles take to solve, so the supervisor first tries the jobs itself. A
// result counts only if it came quickly and the puzzle's code touched nothing outside itself. Otherwise the try is
// abandoned, having left no trace, and that job and all later ones go to threads.
//
// The first thread replays the jobs that were done here, so the puzzle's module is in the same state either way.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { runScript, saveBytecode } from "../../../bin/code-cache.cjs";
import type { FromThread, Job } from "../protocol.ts";
import { runJob } from "../worker/handlers.ts";
import { hostFor } from "../worker/host.ts";

/** The ways out of a module. Using any of them abandons the try. */
const OUTSIDE = [
  ...["console", "process", "global", "globalThis", "fetch", "BroadcastChannel", "MessageChannel", "Function"],
  ...["setTimeout", "setInterval", "setImmediate", "queueMicrotask"],
];
/** Code that could go on after the time limit, or get round the names above, is not tried at all. */
const UNTRIED = /\b(async|Promise|waitAsync|eval|import)\b|WebAssembly\.(compile|instantiate)/;
/** More jobs are a long batch, which will need a thread in the end. */
const MOST_JOBS = 8;

const HARMLESS_MESSAGES: FromThread["type"][] = ["lap", "progress", "answer"];

export class Speculation {
  #remainingMs: number;
  #exports: { default?: unknown } | undefined;
  #done: Job[] = [];

  /** The budget is for all jobs together. */
  constructor(budgetMs: number) {
    this.#remainingMs = budgetMs;
  }

  /** The job's value, or `undefined` if a thread must do it. */
  attempt(job: Job): { value: unknown } | undefined {
    if (this.#done.length === MOST_JOBS) this.#remainingMs = 0;
    if (!job.settings.speculates || this.#remainingMs <= 0) return undefined;
    const startedAt = performance.now();
    try {
      const value = withinTime(this.#remainingMs, () => this.#run(job));
      // The puzzle's code may have caught the error that abandoned the try.
      if (this.#remainingMs <= 0) return undefined;
      this.#remainingMs -= performance.now() - startedAt;
      this.#done.push(job);
      if (job.kind === "solve") saveBytecode();
      return { value };
    } catch {
      // A thread reports the puzzle's errors, since it has the stack and the memory that the limits promise.
      this.#remainingMs = 0;
      return undefined;
    }
  }

  /** The jobs that were done here, for the first thread to replay. */
  takeDone(): Job[] {
    this.#exports = undefined;
    return this.#done.splice(0);
  }

  #run(job: Job): unknown {
    this.#exports ??= this.#load(job.settings.module);
    const send = ({ type }: FromThread): void => void (HARMLESS_MESSAGES.includes(type) || this.#abandon());
    return runJob(hostFor(this.#exports.default, job.settings, send), job);
  }

  #load(path: string): object {
    const source = readFileSync(path, "utf8");
    if (UNTRIED.test(source)) this.#abandon();
    const abandon = (): never => this.#abandon();
    const trap = new Proxy(abandon, new Proxy({}, { get: () => abandon }));
    return runScript(path, source, { require: abandon, ...Object.fromEntries(OUTSIDE.map((name) => [name, trap])) });
  }

  #abandon(): never {
    this.#remainingMs = 0;
    throw new Error("abandoned");
  }
}

/** Interrupts the work, even in an endless loop, and throws. Only a script can be given a time limit. */
function withinTime(limitMs: number, work: () => unknown): unknown {
  Object.assign(globalThis, { switchbackWork: work });
  return runInThisContext("switchbackWork()", { timeout: Math.ceil(limitMs) });
}
