import type { ChildProcess } from "node:child_process";
import type { Counters } from "@switchback/puzzle";
import { forkSolver } from "../../../bin/fork-solver.cjs";
import { killOnExit } from "../../children.ts";
import { protect } from "../../files/gate.ts";
import type { JobKind, JobRequest, JobValue, Solved } from "../jobs.ts";
import {
  type Fault,
  type FromSupervisor,
  type Job,
  outOfMemory,
  type Result,
  type SolverSettings,
} from "../protocol.ts";
import { supervisorIn, takeSpare } from "./spare.ts";

export interface JobOptions {
  timeoutMs?: number;
  onProgress?: (counters: Counters) => void;
  /** Hears of an answer while its solution is still being rebuilt. */
  onAnswer?: (solved: Solved) => void;
}

interface Pending extends JobOptions {
  resolve: (result: Result<unknown>) => void;
  reject: (reason: Error) => void;
}

/** What waiting jobs fail with when their process is closed under them. */
export class Cancelled extends Error {}

/** The command line's handle on a solver process. If the process crashes, the next job starts another. */
export class SolverProcess {
  readonly settings: SolverSettings;
  readonly #scripts: string;
  readonly #pending = new Map<number, Pending>();
  #child: ChildProcess | undefined;
  #nextId = 0;
  #isClosed = false;

  constructor(scripts: string, settings: SolverSettings) {
    this.#scripts = scripts;
    this.settings = settings;
  }

  run<Kind extends JobKind>(
    kind: Kind,
    request: JobRequest<Kind>,
    options: JobOptions = {},
  ): Promise<Result<JobValue<Kind>>> {
    if (this.#isClosed) return Promise.reject(new Cancelled());
    const timeoutMs = this.settings.debugging ? undefined : options.timeoutMs;
    const job: Job = { id: this.#nextId++, kind, request, settings: this.settings, timeoutMs };
    return new Promise((resolve, reject) => {
      this.#pending.set(job.id, { ...options, resolve: resolve as Pending["resolve"], reject });
      this.#child ??= this.#start();
      // A failed send means that the process died, which its `close` event reports.
      this.#child.send(job, () => undefined);
    });
  }

  /** Ends the process at once, whatever it is doing. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { reject } of this.#pending.values()) reject(new Cancelled());
    this.#pending.clear();
    const child = this.#child;
    if (!child?.kill("SIGKILL")) return;
    // A benchmark must not overlap the old process's end, but a plain solve has nothing to wait for.
    if (!this.settings.speculates) await new Promise((resolve) => child.once("exit", resolve));
    child.unref();
    child.channel?.unref();
  }

  #start(): ChildProcess {
    const { muted } = this.settings;
    const child = (muted ? undefined : takeSpare()) ?? forkSolver(supervisorIn(this.#scripts), muted);
    const forget = killOnExit(() => child.kill("SIGKILL"));
    const end = (fault: Fault): void => {
      forget();
      if (this.#child === child) this.#child = undefined;
      for (const { resolve } of this.#pending.values()) resolve({ fault });
      this.#pending.clear();
    };
    child.on("message", (message: FromSupervisor) => this.#receive(message));
    child.on("error", (error) => end({ kind: "thrown", message: `the solver process failed: ${error.message}` }));
    child.on("close", (code, signal) => end(this.#crash(signal ?? `status ${code}`)));
    return child;
  }

  #receive(message: FromSupervisor): void {
    const pending = this.#pending.get(message.id);
    if (message.type === "read") protect(message.path);
    else if (message.type === "progress") pending?.onProgress?.(message.counters);
    else if (message.type === "answer") pending?.onAnswer?.(message.solved);
    else if (this.#pending.delete(message.id)) pending?.resolve(message.result);
  }

  /** V8 aborts or traps when an allocation fails, and the system kills a process that it has no memory for. */
  #crash(cause: string): Fault {
    if (["SIGABRT", "SIGTRAP", "SIGILL", "SIGKILL", "status 134"].includes(cause)) {
      return outOfMemory(this.settings.memoryMib, `the solver ran out of memory and ended with ${cause}`);
    }
    return { kind: "thrown", message: `the solver process crashed with ${cause}` };
  }
}
