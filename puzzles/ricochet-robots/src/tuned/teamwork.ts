// Work is cut into numbered chunks, which threads claim from a shared counter. The solver's own thread claims them
// too, and waits only for chunks that another thread has begun, so nothing depends on an assistant turning up.

import type { Context } from "@switchback/puzzle";

/** Does one chunk. Any result but 0 is a verdict, which ends the job for all threads. */
export type Work = (chunk: number) => number;

export interface Task<Job> {
  readonly job: Job;
  readonly chunks: number;
  readonly control: Int32Array;
}

// The words of `control`.
const NEXT_CHUNK = 0;
const AT_WORK = 1;
const VERDICT = 2;
const HAS_FAILED = 3;

/** Does the chunks in order, and returns the first verdict or 0. */
export function workAlone(chunks: number, work: Work): number {
  let verdict = 0;
  for (let chunk = 0; chunk < chunks && verdict === 0; chunk++) verdict = work(chunk);
  return verdict;
}

/** Does the chunks with whatever help comes. Returns the verdict of any one thread, or 0. */
export function workTogether<Job>(context: Context, job: Job, chunks: number, work: Work): number {
  const control = new Int32Array(new SharedArrayBuffer(4 * Int32Array.BYTES_PER_ELEMENT));
  const task: Task<Job> = { job, chunks, control };
  for (let assistant = 1; assistant < Math.min(context.threads, chunks); assistant++) context.delegate(task);
  try {
    join(task, work);
  } finally {
    for (let busy = Atomics.load(control, AT_WORK); busy > 0; busy = Atomics.load(control, AT_WORK)) {
      Atomics.wait(control, AT_WORK, busy);
    }
  }
  if (Atomics.load(control, HAS_FAILED) === 1) throw new Error("an assisting thread failed, leaving its work undone");
  return Atomics.load(control, VERDICT);
}

/** Claims chunks until there are none. A thread that comes too late claims nothing, and so touches nothing. */
export function join({ chunks, control }: Task<unknown>, work: Work): void {
  Atomics.add(control, AT_WORK, 1);
  try {
    for (let chunk = Atomics.add(control, NEXT_CHUNK, 1); chunk < chunks; chunk = Atomics.add(control, NEXT_CHUNK, 1)) {
      const verdict = work(chunk);
      if (verdict === 0) continue;
      Atomics.store(control, VERDICT, verdict);
      break;
    }
  } catch (error) {
    Atomics.store(control, HAS_FAILED, 1);
    throw error;
  } finally {
    Atomics.store(control, NEXT_CHUNK, chunks);
    Atomics.sub(control, AT_WORK, 1);
    Atomics.notify(control, AT_WORK);
  }
}
