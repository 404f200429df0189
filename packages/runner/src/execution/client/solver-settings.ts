import { availableParallelism } from "node:os";
import { Failure } from "../../failure.ts";
import { defaultMemoryMib, MAX_MEMORY_MIB, MAX_THREADS } from "../../limits.ts";
import { windowOf } from "../../terminal/output.ts";
import type { SolverSettings } from "../protocol.ts";

export interface SolverOptions {
  /** In MiB. */
  memory?: number;
  threads?: number;
  /** Drops the solver's prints and pictures. */
  muted?: boolean;
  reloads?: boolean;
}

/** Checks what the user asked for, and fills in the defaults. */
export function solverSettings(module: string, options: SolverOptions): SolverSettings {
  const { memory = defaultMemoryMib(), threads = Math.min(availableParallelism(), 8), muted = false } = options;
  if (threads > MAX_THREADS) throw new Failure(`--threads can be ${MAX_THREADS} at most.`);
  if (memory > MAX_MEMORY_MIB) throw new Failure(`--memory counts in MiB, and can be ${MAX_MEMORY_MIB} at most.`);
  return { module, memoryMib: memory, threads, muted, reloads: options.reloads, window: windowOf(process.stderr) };
}
