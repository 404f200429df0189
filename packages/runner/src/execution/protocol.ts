// Solvers run on worker threads of a child process, so that nothing they do can hang or crash the command line.
//
//   command line ── SolverProcess ══ supervisor ──┬─ thread: runs jobs
//                                                 └─ thread: runs jobs, or assists another thread
import type { MessagePort } from "node:worker_threads";
import type { Counters } from "@switchback/puzzle";
import type { Window } from "../terminal/output.ts";
import type { CpuProfile, JobKind, Shown, Solved } from "./jobs.ts";

/** A timer that is set for longer goes off at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface SolverSettings {
  /** The compiled puzzle or benchmark. */
  module: string;
  memoryMib: number;
  threads: number;
  /** Whether the solver's own prints are dropped. */
  muted: boolean;
  /** The room that `showGrid` has on standard error. */
  window: Window;
  /**
   * Renews the module by running its top level again on the same thread, unless it has changed a built-in class. That
   * keeps a debugger attached, and is thirty times as quick as a new thread, which `stress` needs while it searches.
   */
  reloads?: boolean;
  /** Set when the solver waits for a debugger. `module` is then the puzzle's source. */
  debugging?: Debugging;
}

export interface Debugging {
  /** The folder that holds the user's node_modules. */
  root: string;
  /** For each source file, the file that the bundler finds for each of its imports. */
  imports: Record<string, Record<string, string>>;
}

export interface Job {
  id: number;
  /** Jobs with the same number may share a thread, and so the puzzle's module. */
  instance: number;
  kind: JobKind;
  request: unknown;
  settings: SolverSettings;
  /** The time limit of each step of the job. Solving is one step, for example, and checking the solution another. */
  timeoutMs?: number;
}

/** Why a job gave no result. */
export interface Fault {
  /** Only a benchmark gives the last two, to answers that differ with no proof, or that it has nothing to hold to. */
  kind: "input" | "oversize" | "declined" | "time" | "memory" | "size" | "thrown" | "wrong" | "disputed" | "unchecked";
  message: string;
  /** For what a solver threw: the calls that led there, in the TypeScript source. */
  stack?: string;
}

export type Result<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

/** An interrupt stops every job, once those that are being profiled have sent their profiles. */
export type ToSupervisor = Job | "interrupt";

/** The name of the global function that makes a thread end its profile and send it. */
export function profileEnderOf(threadId: number): string {
  return `switchback: end the profile of thread ${threadId}`;
}

/** With a `task`, the thread assists the job that another thread runs. */
export interface ToThread {
  job: Job;
  task?: MessagePort;
}

export type FromThread =
  /** Restarts the job's time limit. */
  | { type: "restart-timer" }
  | { type: "progress"; counters: Counters }
  /** An answer whose solution is still to be rebuilt, which may take long. */
  | { type: "answer"; solved: Solved }
  | { type: "shown"; shown: Shown }
  | { type: "profiling" }
  | { type: "profile"; profile: CpuProfile }
  /** A file that an input refers to, so that no output replaces it. */
  | { type: "read"; path: string }
  // The task is sent inside a port that the supervisor only passes on. If it read the task itself, it would keep the
  // task's shared memory alive.
  | { type: "delegate"; task: MessagePort; standIn: boolean }
  /** With `canLoadAgain`, the thread can give the next job a fresh module itself. */
  | { type: "done"; result: Result<unknown>; canLoadAgain?: boolean };

export type FromSupervisor = { id: number } & Exclude<FromThread, { type: "restart-timer" | "delegate" | "profiling" }>;

export function outOfMemory(memoryMib: number, detail = "the solver ran out of memory"): Fault {
  return { kind: "memory", message: `${detail} (the memory limit is ${memoryMib} MiB; raise it with --memory MIB)` };
}

export function timedOut(timeoutMs: number): Fault {
  const seconds = Number((timeoutMs / 1000).toPrecision(3));
  return { kind: "time", message: `timed out after ${seconds} s (raise the time limit with --timeout SECONDS)` };
}

export function messageWithStack({ message, stack }: Fault): string {
  return stack ? `${message}\n${stack}` : message;
}
