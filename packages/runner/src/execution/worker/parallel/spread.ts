// The solver's side of a loop that `parallel` spreads over threads. Its result is always that of the plain loop.
//
// A helper thread has its own instance of the module, and a copy of the data. So its chunk equals the plain loop's if
//   1. all that the task can reach is the same there as on the solver's thread,
//   2. the chunk leaves all of that as it found it, so that the next chunk starts from the same state, and
//   3. its results arrive as they were made.
// reach.ts takes the digests that show this, and help.ts compares them after every claim. The solver's thread goes
// through the chunks in order. It takes a helper's results or runs the chunk itself, and it never runs ahead. At the
// first doubt it therefore stands exactly where the plain loop would, and simply goes on as the plain loop.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Loop } from "@switchback/puzzle/channel";
import { causeOf } from "../../../failure.ts";
import type { Host } from "../host.ts";
import { firstDifference, Reach } from "../reach/reach.ts";
import { CONTROL_WORDS, IS_OVER, type LoopJob, NEXT_CHUNK, REPLIES, type Reply, rangeOf } from "./chunks.ts";

/** One call of `find`, or with a list for the results, of `map`. */
interface LoopCall {
  loop: Loop;
  declared: number;
  data: unknown;
  from: number;
  to: number;
  results?: unknown[];
}

/** A call that ends within this time is not worth copying its data. */
const ALONE_MS = 10;
/** A call stays alone, and a chunk lasts at first, this many times as long as one look at the task's reach takes. */
const WORK_PER_CHECK = 10;
const LEAST_CHUNKS_PER_THREAD = 4;

/** How long the latest look at each loop's reach took. */
const checkMs = new WeakMap<Loop, number>();
const explained = new WeakSet<Loop>();

export function spread(host: Host, call: LoopCall): number | undefined {
  const { loop, data, to, results } = call;
  const startedAt = performance.now();
  const aloneMs = Math.max(ALONE_MS, WORK_PER_CHECK * (checkMs.get(loop) ?? 0));
  let done = call.from;
  // Steps that double look at the clock seldom, and tell how long an index takes.
  do {
    const next = Math.min(to, 2 * done + 1);
    const found = loop.run(data, done, next, results);
    if (found !== undefined || next === to) return found;
    done = next;
  } while (performance.now() - startedAt < aloneMs);

  let job: LoopJob;
  try {
    job = jobFor(host, { ...call, from: done }, (performance.now() - startedAt) / done);
  } catch (error) {
    return goOnAlone(call, done, causeOf(error));
  }
  return collect(host, call, job);
}

function jobFor({ settings }: Host, { loop, declared, data, from, to, results }: LoopCall, indexMs: number): LoopJob {
  const parcel = loop.pack(data, "data");
  // The first look also opens the inspector and reads every function, so it says little about the later ones.
  if (!checkMs.has(loop)) new Reach(settings.module, loop, data);
  const startedAt = performance.now();
  const { digests } = new Reach(settings.module, loop, data);
  const ms = performance.now() - startedAt;
  checkMs.set(loop, ms);
  const largestSize = (to - from) / (settings.threads * LEAST_CHUNKS_PER_THREAD);
  const chunkSize = Math.max(1, Math.ceil(Math.min((WORK_PER_CHECK * ms) / indexMs, largestSize)));
  const control = new Int32Array(new SharedArrayBuffer(CONTROL_WORDS * Int32Array.BYTES_PER_ELEMENT));
  return { declared, data: parcel, digests, from, to, chunkSize, threads: settings.threads, isMap: !!results, control };
}

/** Goes through the chunks in order. */
function collect(host: Host, call: LoopCall, job: LoopJob): number | undefined {
  const { loop, data, results } = call;
  const { control } = job;
  // Once the helpers have started, this thread only waits for them. So there is a helper for every core.
  const ports = Array.from({ length: host.settings.threads }, () => host.delegate({ loopJob: job }, true));
  const replies = new Map<number, Reply>();
  let hasRunSinceCheck = false;

  function dismissHelpers(): void {
    Atomics.store(control, IS_OVER, 1);
    for (const port of ports) port.close();
  }

  try {
    for (let chunk = 0; ; chunk++) {
      const [from, to] = rangeOf(job, chunk);
      if (from === to) return undefined;
      if (Atomics.compareExchange(control, NEXT_CHUNK, chunk, chunk + 1) === chunk) {
        const found = loop.run(data, from, to, results);
        if (found !== undefined) return found;
        hasRunSinceCheck = true;
        continue;
      }
      const reply = awaitReply(chunk, replies, ports, control);
      const change = hasRunSinceCheck ? changeIn(host, call, job) : undefined;
      hasRunSinceCheck = false;
      if (reply.kind === "refused" || change) {
        dismissHelpers();
        return goOnAlone(call, from, change ?? (reply.kind === "refused" ? reply.reason : undefined));
      }
      if (reply.found !== undefined) return reply.found;
      chunk += reply.count - 1;
      if (reply.results) for (const result of loop.unpack(reply.results) as unknown[]) results?.push(result);
    }
  } finally {
    dismissHelpers();
  }
}

/** `replies` keeps those that arrive before their turn. */
function awaitReply(chunk: number, replies: Map<number, Reply>, ports: MessagePort[], control: Int32Array): Reply {
  for (;;) {
    const repliesSoFar = Atomics.load(control, REPLIES);
    for (const port of ports) {
      for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port))
        replies.set(received.message.chunk, received.message);
    }
    const reply = replies.get(chunk);
    if (reply) {
      replies.delete(chunk);
      return reply;
    }
    Atomics.wait(control, REPLIES, repliesSoFar);
  }
}

/** What the chunks that this thread ran itself have changed, if anything. */
function changeIn({ settings }: Host, { loop, data }: LoopCall, job: LoopJob): string | undefined {
  try {
    const name = firstDifference(job.digests, new Reach(settings.module, loop, data).digests);
    return name && `its task changes ${name}`;
  } catch (error) {
    return causeOf(error);
  }
}

function goOnAlone({ loop, data, to, results }: LoopCall, from: number, reason?: string): number | undefined {
  if (reason && !explained.has(loop)) {
    explained.add(loop);
    process.stderr.write(`A parallel loop runs on one thread, because ${reason}.\n`);
  }
  return loop.run(data, from, to, results);
}
