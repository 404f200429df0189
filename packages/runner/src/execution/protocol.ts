// Solvers run on worker threads of a child process, so that nothing they do can hang or crash the command line.
//
//   command line ── SolverProcess ══ supervisor ──┬─ thread: runs jobs
//                                                 └─ thread: runs jobs, or assists another thread
import type { MessagePort } from "node:worker_threads";
import type { Counters } from "@switchback/puzzle";
import type { Window } from "../terminal/output.ts";
import type { JobKind, Solved } from "./jobs.ts";

export interface SolverSettings {
  /** The compiled puzzle or benchmark. */
  module: string;
  memoryMib: number;
  threads: number;
  /** Whether the solver's own prints are dropped. */
  muted: boolean;
  /** The room that `showGrid` has on standard error. */
  window: Window;
  /** Whether the supervisor may try the first jobs itself: see supervisor/speculation.ts. */
  speculates?: boolean;
  /** Set when the solver waits for a debugger. `module` is then the puzzle's source. */
  debugging?: Places;
}

/** The folders that hold the user's node_modules and Switchback's packages. */
export interface Places {
  root: string;
  tools: string;
}

export interface Job {
  id: number;
  kind: JobKind;
  request: unknown;
  settings: SolverSettings;
  /** The longest that one lap of the job, such as one call of a solver, may take. */
  timeoutMs?: number;
}

/** Why a job gave no result. */
export interface Fault {
  kind: "input" | "oversize" | "declined" | "time" | "memory" | "size" | "thrown" | "wrong";
  message: string;
  /** For what a solver threw: the calls that led there, in the TypeScript source. */
  stack?: string;
}

export type Result<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

export type ToThread =
  | {
      type: "job";
      job: Job /** Jobs that the supervisor did itself, to be repeated in silence first. */;
      replay: Job[];
    }
  | { type: "assist"; task: MessagePort; settings: SolverSettings };

export type FromThread =
  | { type: "lap" }
  | { type: "progress"; counters: Counters }
  | { type: "answer"; solved: Solved }
  | { type: "read"; path: string }
  // The task travels inside a port, so that the supervisor never holds on to its shared memory.
  | { type: "delegate"; task: MessagePort }
  | { type: "done"; result: Result<unknown> };

export type FromSupervisor = { id: number } & Extract<FromThread, { type: "progress" | "answer" | "read" | "done" }>;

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
