import type { ChildProcess } from "node:child_process";
import type { Counters } from "@switchback/puzzle";
import { forkSolver } from "../../../bin/fork-solver.cjs";
import { atExit } from "../../at-exit.ts";
import { protect } from "../../files/gate.ts";
import type { CpuProfile, JobKind, JobRequest, JobValue, Shown, Solved } from "../jobs.ts";
import {
  type Fault,
  type FromSupervisor,
  type Job,
  outOfMemory,
  type Result,
  type SolverSettings,
  type ToSupervisor,
} from "../protocol.ts";

export interface JobOptions {
  /** Lets the job use a module that earlier jobs have run. Without it, the job gets the module fresh. */
  warm?: boolean;
  timeoutMs?: number;
  onProgress?: (counters: Counters) => void;
  /** Is called with the answer as soon as there is one, while the solution is still being rebuilt. */
  onAnswer?: (solved: Solved) => void;
  onShown?: (shown: Shown) => void;
  onProfile?: (profile: CpuProfile) => void;
}

interface Pending extends JobOptions {
  job: Job;
  resolve: (result: Result<unknown>) => void;
  reject: (reason: Error) => void;
}

/** The error that a job gets if its process is closed before the job has finished. */
export class Cancelled extends Error {}

let spare: ChildProcess | undefined;

/** Keeps a solver process that was started while the command line loaded. If nobody uses it, the command still ends. */
export function keepSpare(child: ChildProcess): void {
  spare = child.on("error", () => undefined);
  child.unref();
  child.channel?.unref();
}

/** The command line's handle on a solver process. If the process crashes or runs out of memory, another follows it. */
export class SolverProcess {
  readonly settings: SolverSettings;
  /** Set for a puzzle that declares itself `stateless`. Every job is then a warm one. */
  isAlwaysWarm = false;
  readonly #scripts: string;
  readonly #pending = new Map<number, Pending>();
  #child: ChildProcess | undefined;
  #latest: Job | undefined;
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
    const { settings } = this;
    const { id = 0, instance = 0, kind: latestKind } = this.#latest ?? {};
    // A new instance number means a new thread. Describing a puzzle calls none of its functions, so the job after it
    // can use the same thread and still find the module fresh.
    const isShared = latestKind === "describe" || options.warm || this.isAlwaysWarm;
    const timeoutMs = settings.debugging ? undefined : options.timeoutMs;
    const job: Job = { id: id + 1, instance: isShared ? instance : instance + 1, kind, request, settings, timeoutMs };
    this.#latest = job;
    return new Promise((resolve, reject) => {
      this.#pending.set(job.id, { ...options, job, resolve: resolve as Pending["resolve"], reject });
      this.#send(job);
    });
  }

  /** Stops the jobs and waits for their profiles. Their callers get no result, since the command is about to exit. */
  async interrupt(): Promise<void> {
    const stopped = [...this.#pending.values()].map(
      (pending) => new Promise((resolve) => Object.assign(pending, { resolve, reject: resolve })),
    );
    this.#child?.send("interrupt" satisfies ToSupervisor, () => undefined);
    await Promise.all(stopped);
  }

  /** Ends the process at once, whatever it is doing. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { reject } of this.#pending.values()) reject(new Cancelled());
    this.#pending.clear();
    const child = this.#child;
    if (!child?.kill("SIGKILL")) return;
    // Muted runs come in a series, as in a benchmark. We wait, so that a dying process cannot slow the next one.
    if (this.settings.muted) await new Promise((resolve) => child.once("exit", resolve));
    child.unref();
    child.channel?.unref();
  }

  #send(job: Job): void {
    this.#child ??= this.#start();
    // A failed send means that the process died, which its `close` event reports.
    this.#child.send(job, () => undefined);
  }

  #start(): ChildProcess {
    const { muted } = this.settings;
    const child = spare?.connected && !muted ? spare : forkSolver(this.#scripts, muted);
    if (child === spare) spare = undefined;
    child.ref();
    child.channel?.ref();
    const forget = atExit(() => child.kill("SIGKILL"));
    const end = (fault: Fault): void => {
      forget();
      if (this.#child !== child) return;
      this.#child = undefined;
      for (const { resolve } of this.#pending.values()) resolve({ fault });
      this.#pending.clear();
    };
    child.on("message", (message: FromSupervisor) => this.#child === child && this.#receive(message));
    child.on("error", (error) => end({ kind: "thrown", message: `the solver process failed: ${error.message}` }));
    child.on("close", (code, signal) => end(this.#crash(signal ?? `status ${code}`)));
    return child;
  }

  #receive(message: FromSupervisor): void {
    const pending = this.#pending.get(message.id);
    if (message.type === "read") protect(message.path);
    else if (message.type === "progress") pending?.onProgress?.(message.counters);
    else if (message.type === "shown") pending?.onShown?.(message.shown);
    else if (message.type === "profile") pending?.onProfile?.(message.profile);
    else if (message.type === "answer") pending?.onAnswer?.(message.solved);
    else if (this.#pending.delete(message.id)) {
      if (message.result.fault?.kind === "memory") this.#replaceProcess();
      pending?.resolve(message.result);
    }
  }

  /** A thread that is told to stop may go on allocating for seconds, and only a process gives all its memory back. */
  #replaceProcess(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
    for (const { job } of this.#pending.values()) this.#send(job);
  }

  /** V8 aborts or traps when an allocation fails, and the system kills a process that it has no memory for. */
  #crash(cause: string): Fault {
    if (["SIGABRT", "SIGTRAP", "SIGILL", "SIGKILL", "status 134"].includes(cause)) {
      return outOfMemory(this.settings.memoryMib, `the solver ran out of memory and ended with ${cause}`);
    }
    return { kind: "thrown", message: `the solver process crashed with ${cause}` };
  }
}
