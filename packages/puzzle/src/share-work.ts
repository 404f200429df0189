// Work is cut into numbered chunks, which threads claim from a shared counter. The solver's own thread claims them
// too, and waits only for chunks that another thread has begun, so nothing depends on another thread arriving.

import type { Context } from "./context.ts";

/** Does one chunk. Returning a 32-bit integer ends the job for all threads, with that result. */
type DoChunk = (chunk: number) => number | undefined;

/** The part of a solver's context that sharing needs. */
export type Threads = Pick<Context, "threads" | "delegate">;

/** What `shareWork` delegates. The puzzle's `assist` passes it to `joinWork`. */
export interface SharedWork<Job> {
  readonly job: Job;
  readonly chunks: number;
  readonly control: Int32Array;
}

// The words of `control`.
const NEXT_CHUNK = 0;
const THREADS_AT_WORK = 1;
const HAS_RESULT = 2;
const RESULT = 3;
const HAS_FAILED = 4;
const CONTROL_WORDS = 5;

/**
 * Does chunks 0 to `chunks - 1` with whatever help comes, and returns the result of any one chunk that gave one.
 * `job` tells the other threads what a chunk is; its `SharedArrayBuffer`s are shared, and the rest is copied.
 */
export function shareWork<Job>(
  { threads, delegate }: Threads,
  job: Job,
  chunks: number,
  doChunk: DoChunk,
): number | undefined {
  if (threads <= 1 || chunks <= 1) return workAlone(chunks, doChunk);
  const control = new Int32Array(new SharedArrayBuffer(CONTROL_WORDS * Int32Array.BYTES_PER_ELEMENT));
  const work: SharedWork<Job> = { job, chunks, control };
  for (let thread = 1; thread < Math.min(threads, chunks); thread++) delegate(work);
  try {
    joinWork(work, doChunk);
  } finally {
    waitForOtherThreads(control);
  }
  if (Atomics.load(control, HAS_FAILED) === 1) throw new Error("an assisting thread failed, leaving its work undone");
  return Atomics.load(control, HAS_RESULT) === 1 ? Atomics.load(control, RESULT) : undefined;
}

/** Claims chunks until there are none. A thread that comes too late claims nothing, and so touches nothing. */
export function joinWork({ chunks, control }: SharedWork<unknown>, doChunk: DoChunk): void {
  Atomics.add(control, THREADS_AT_WORK, 1);
  try {
    for (let chunk = Atomics.add(control, NEXT_CHUNK, 1); chunk < chunks; chunk = Atomics.add(control, NEXT_CHUNK, 1)) {
      const result = doChunk(chunk);
      if (result === undefined) continue;
      Atomics.store(control, RESULT, result);
      Atomics.store(control, HAS_RESULT, 1);
      break;
    }
  } catch (error) {
    Atomics.store(control, HAS_FAILED, 1);
    throw error;
  } finally {
    Atomics.store(control, NEXT_CHUNK, chunks);
    Atomics.sub(control, THREADS_AT_WORK, 1);
    Atomics.notify(control, THREADS_AT_WORK);
  }
}

function workAlone(chunks: number, doChunk: DoChunk): number | undefined {
  let result: number | undefined;
  for (let chunk = 0; chunk < chunks && result === undefined; chunk++) result = doChunk(chunk);
  return result;
}

function waitForOtherThreads(control: Int32Array): void {
  for (let busy = Atomics.load(control, THREADS_AT_WORK); busy > 0; busy = Atomics.load(control, THREADS_AT_WORK)) {
    Atomics.wait(control, THREADS_AT_WORK, busy);
  }
}
