// Work is cut into numbered chunks, which threads claim from a shared counter. The solver's own thread claims them
// too, and waits only for chunks that another thread has begun, so nothing depends on an assistant turning up.

import type { Context } from "@switchback/puzzle";

/** Does one chunk. Any result but `CARRY_ON` is a verdict, which ends the job for all threads. */
export type Work = (chunk: number) => number;
export const CARRY_ON = 0;

/** The threads that a job may call on. */
export type Crew = Pick<Context, "threads" | "delegate">;
export const ALONE: Crew = { threads: 1, delegate: () => undefined };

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

/** Does the chunks with whatever help comes. Returns the verdict of any one thread, or `CARRY_ON`. */
export function shareOut<Job>(crew: Crew, job: Job, chunks: number, work: Work): number {
  if (crew.threads > 1 && chunks > 1) return workTogether(crew, job, chunks, work);
  let verdict = CARRY_ON;
  for (let chunk = 0; chunk < chunks && verdict === CARRY_ON; chunk++) verdict = work(chunk);
  return verdict;
}

function workTogether<Job>(crew: Crew, job: Job, chunks: number, work: Work): number {
  const control = new Int32Array(new SharedArrayBuffer(4 * Int32Array.BYTES_PER_ELEMENT));
  const task: Task<Job> = { job, chunks, control };
  for (let assistant = 1; assistant < Math.min(crew.threads, chunks); assistant++) crew.delegate(task);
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
      if (verdict === CARRY_ON) continue;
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
