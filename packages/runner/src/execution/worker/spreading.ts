// Spreads the loops of `parallel` over threads. Chunks of indexes are claimed in order, so when one ends the job, all
// before it get finished. The solver's thread then reads their outcomes in order, as the plain loop would meet them.
// A chunk that threw, or whose results cannot be copied, it does again itself.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { joinWork, type SharedWork, shareWork } from "@switchback/puzzle";
import type { Host } from "./host.ts";

type Parcel = object;

/** As `parallel` of @switchback/puzzle hands it over. */
interface Loop {
  run(data: unknown, from: number, to: number, results?: unknown[]): number | undefined;
  pack(value: unknown): Parcel;
  unpack(parcel: Parcel): unknown;
}

interface LoopJob {
  /** Every thread loads the same module, and so declares the same loops in the same order. */
  declared: number;
  data: Parcel;
  from: number;
  to: number;
  chunkSize: number;
  isMap: boolean;
}

/** A chunk of a search that finds nothing has no outcome. */
interface Outcome<Results> {
  chunk: number;
  found?: number;
  results?: Results;
  hasFailed?: boolean;
}

/** A job that ends within this time is not worth copying its data. */
const ALONE_MS = 10;
const CHUNK_MS = 1;
const LEAST_CHUNKS_PER_THREAD = 16;

const loops: Loop[] = [];
let isLoaded = false;
/** There is none while a loop runs, so a loop inside another stays on its thread. */
let host: Host | undefined;

/** Where `parallel` of @switchback/puzzle looks. */
Object.assign(globalThis, {
  [Symbol.for("switchback.spreader")](loop: Loop): Loop["run"] {
    if (isLoaded) throw new Error("parallel(…) belongs at the top level of a module, where every thread can find it");
    const declared = loops.push(loop) - 1;
    return (data, from, to, results) => {
      const current = host;
      if (!current || current.settings.threads === 1) return loop.run(data, from, to, results);
      host = undefined;
      try {
        return spread(current, declared, data, [from, to], results);
      } finally {
        host = current;
      }
    };
  },
});

/** Ends the declaring of loops, and names the job that may spread them. */
export function spreadFor(current: Host | undefined): void {
  [isLoaded, host] = [true, current];
}

function spread(
  host: Host,
  declared: number,
  data: unknown,
  [from, to]: number[],
  results?: unknown[],
): number | undefined {
  const loop = loops[declared];
  const startedAt = performance.now();
  let done = from;
  // Steps that double look at the clock seldom, and tell how long an index takes.
  do {
    const next = Math.min(to, 2 * done + 1);
    const found = loop.run(data, done, next, results);
    if (found !== undefined || next === to) return found;
    done = next;
  } while (performance.now() - startedAt < ALONE_MS);

  const { threads } = host.settings;
  const fitting = (done * CHUNK_MS) / (performance.now() - startedAt);
  const chunkSize = Math.ceil(Math.min(fitting, (to - done) / (threads * LEAST_CHUNKS_PER_THREAD)));
  const job = { declared, data: loop.pack(data), from: done, to, chunkSize, isMap: !!results };
  for (const outcome of outcomesOf(host, job, data)) {
    const found = outcome.hasFailed ? loop.run(data, rangeOf(job, outcome.chunk)[0], to, results) : outcome.found;
    if (outcome.hasFailed || found !== undefined) return found;
    for (const result of outcome.results ?? []) results?.push(result);
  }
  return undefined;
}

function outcomesOf({ settings: { threads }, delegate }: Host, job: LoopJob, data: unknown): Outcome<unknown[]>[] {
  const outcomes: Outcome<unknown[]>[] = [];
  const ports: MessagePort[] = [];
  const helpers = { threads, delegate: (work: unknown) => void ports.push(delegate({ loopWork: work })) };
  shareWork(helpers, job, (job.to - job.from) / job.chunkSize, (chunk) =>
    doChunk(job, data, chunk, (each) => outcomes.push(each)),
  );
  for (const port of ports) {
    for (let reply = receiveMessageOnPort(port); reply; reply = receiveMessageOnPort(port)) {
      const { results, ...outcome } = reply.message as Outcome<Parcel>;
      outcomes.push({ ...outcome, results: results && (loops[job.declared].unpack(results) as unknown[]) });
    }
    port.close();
  }
  return outcomes.sort((one, other) => one.chunk - other.chunk);
}

/** On an assisting thread. */
export function joinLoop(work: SharedWork<LoopJob>, port: MessagePort): void {
  const { pack, unpack } = loops[work.job.declared];
  const data = unpack(work.job.data);
  const reply = ({ results, ...outcome }: Outcome<unknown[]>): void =>
    port.postMessage({ ...outcome, results: results && pack(results) });
  joinWork(work, (chunk) => doChunk(work.job, data, chunk, reply));
}

function rangeOf({ from, to, chunkSize }: LoopJob, chunk: number): [number, number] {
  return [from + chunk * chunkSize, Math.min(to, from + (chunk + 1) * chunkSize)];
}

/** Returns a number to end the job. */
function doChunk(
  job: LoopJob,
  data: unknown,
  chunk: number,
  keep: (outcome: Outcome<unknown[]>) => void,
): number | undefined {
  try {
    const results = job.isMap ? [] : undefined;
    const found = loops[job.declared].run(data, ...rangeOf(job, chunk), results);
    if (results || found !== undefined) keep({ chunk, found, results });
    return found;
  } catch {
    keep({ chunk, hasFailed: true });
    return chunk;
  }
}
