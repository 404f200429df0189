// Work is cut into numbered chunks, which threads claim from a shared counter. The solver's own thread claims them
// too, and waits only for chunks that another thread has begun, so nothing depends on another thread arriving.

import type { Context } from "./context.ts";

/** Does one chunk. Returning a number ends the job for all threads, with that result. */
type DoChunk = (chunk: number) => number | undefined;

/** The part of a solver's context that sharing needs. */
export type Threads = Pick<Context, "threads" | "delegate">;

/** What `shareWork` delegates. The puzzle's `assist` passes it to `joinWork`. */
export interface SharedWork<Job> {
  readonly job: Job;
  readonly chunks: number;
  readonly control: Int32Array;
}

// The words of `control`. The first two hold the result, as one float.
const NEXT_CHUNK = 2;
const THREADS_AT_WORK = 3;
const HAS_RESULT = 4;
const HAS_FAILED = 5;
const CONTROL_WORDS = 6;

/** The counter has 32 bits, and threads that find no chunk still count it up. Later chunks are done without help. */
const MOST_SHARED_CHUNKS = 2 ** 30;

const resultIn = (control: Int32Array): Float64Array => new Float64Array(control.buffer, 0, 1);

/**
 * Does chunks 0 to `chunks - 1` with whatever help comes, and returns the result of any one chunk that gave one.
 * `chunks` may be `Infinity`.
 * `job` tells the other threads what a chunk is; its `SharedArrayBuffer`s are shared, and the rest is copied.
 */
export function shareWork<Job>(
  { threads, delegate }: Threads,
  job: Job,
  chunks: number,
  doChunk: DoChunk,
): number | undefined {
  if (!(threads > 1 && chunks > 1)) return workAlone(0, chunks, doChunk);
  const control = new Int32Array(new SharedArrayBuffer(CONTROL_WORDS * Int32Array.BYTES_PER_ELEMENT));
  const work: SharedWork<Job> = { job, chunks: Math.min(Math.ceil(chunks), MOST_SHARED_CHUNKS), control };
  for (let thread = 1; thread < Math.min(threads, chunks); thread++) delegate(work);
  try {
    joinWork(work, doChunk);
  } finally {
    waitForOtherThreads(control);
  }
  if (Atomics.load(control, HAS_FAILED) === 1) throw new Error("an assisting thread failed, leaving its work undone");
  return Atomics.load(control, HAS_RESULT) === 1 ? resultIn(control)[0] : workAlone(work.chunks, chunks, doChunk);
}

/** Claims chunks until there are none. A thread that comes too late claims nothing, and so touches nothing. */
export function joinWork({ chunks, control }: SharedWork<unknown>, doChunk: DoChunk): void {
  Atomics.add(control, THREADS_AT_WORK, 1);
  try {
    for (let chunk = Atomics.add(control, NEXT_CHUNK, 1); chunk < chunks; chunk = Atomics.add(control, NEXT_CHUNK, 1)) {
      const result = doChunk(chunk);
      if (result === undefined) continue;
      if (Atomics.exchange(control, HAS_RESULT, 1) === 0) resultIn(control)[0] = result;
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

function workAlone(first: number, chunks: number, doChunk: DoChunk): number | undefined {
  let result: number | undefined;
  for (let chunk = first; chunk < chunks && result === undefined; chunk++) result = doChunk(chunk);
  return result;
}

function waitForOtherThreads(control: Int32Array): void {
  for (let busy = Atomics.load(control, THREADS_AT_WORK); busy > 0; busy = Atomics.load(control, THREADS_AT_WORK)) {
    Atomics.wait(control, THREADS_AT_WORK, busy);
  }
}
