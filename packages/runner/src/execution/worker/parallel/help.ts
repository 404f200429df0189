// A helper thread's side of a spread loop. spread.ts explains why each of the checks here is needed.
import type { MessagePort } from "node:worker_threads";
import type { Loop } from "@switchback/puzzle/channel";
import { causeOf } from "../../../failure.ts";
import { firstDifference, Reach } from "../reach/reach.ts";
import { IS_OVER, type LoopJob, NEXT_CHUNK, REPLIES, type Reply, rangeOf } from "./chunks.ts";

/** A claim is run in this many slices, so that a helper soon notices that the loop is over. */
const SLICES = 16;
/** A claim grows until its work takes this many times as long as the check that follows it. */
const WORK_PER_CHECK = 20;

/** Claims chunks and replies to each, until there are none left or one ends the loop. */
export function help(module: string, loop: Loop, job: LoopJob, port: MessagePort): void {
  const { control } = job;
  const isOver = (): boolean => Atomics.load(control, IS_OVER) === 1;
  if (isOver()) return;
  const data = loop.unpack(job.data);
  const unlikeness = whyUnlike();
  let wantedCount = 1;

  function whyUnlike(): string | undefined {
    try {
      const name = firstDifference(job.digests, new Reach(module, loop, data).digests);
      return name && `${name} is not the same on other threads, which get a fresh module and a copy of the data`;
    } catch (error) {
      return causeOf(error);
    }
  }

  function runChunks(chunk: number, count: number): Reply {
    const startedAt = performance.now();
    const [from, to] = rangeOf(job, chunk, count);
    const results = job.isMap ? [] : undefined;
    const step = Math.ceil((to - from) / SLICES);
    let found: number | undefined;
    try {
      for (let index = from; index < to && found === undefined && !isOver(); index += step)
        found = loop.run(data, index, Math.min(to, index + step), results);
    } catch {
      return { kind: "refused", chunk };
    }
    if (isOver()) return { kind: "refused", chunk };
    try {
      const workedAt = performance.now();
      const reach = new Reach(module, loop, data);
      if (workedAt - startedAt < WORK_PER_CHECK * (performance.now() - workedAt)) wantedCount = 2 * count;
      const changed = firstDifference(job.digests, reach.digests);
      if (changed) return { kind: "refused", chunk, reason: `its task changes ${changed}` };
      return { kind: "done", chunk, count, found, results: results && packFaithfully(loop, reach, results) };
    } catch (error) {
      return { kind: "refused", chunk, reason: causeOf(error) };
    }
  }

  while (!isOver()) {
    // Claims shrink towards the end, so that the helpers finish together.
    const chunksLeft = (job.to - job.from) / job.chunkSize - Atomics.load(control, NEXT_CHUNK);
    const count = Math.max(1, Math.min(wantedCount, Math.floor(chunksLeft / job.threads)));
    const chunk = Atomics.add(control, NEXT_CHUNK, count);
    if (rangeOf(job, chunk)[0] === job.to) return;
    const reply: Reply = unlikeness ? { kind: "refused", chunk, reason: unlikeness } : runChunks(chunk, count);
    port.postMessage(reply);
    Atomics.add(control, REPLIES, 1);
    Atomics.notify(control, REPLIES);
    if (reply.kind === "refused" || reply.found !== undefined) return;
  }
}

/** Throws unless a copy of the results can stand for them. A copy of a constant, for one, is not `===` to it. */
function packFaithfully(loop: Loop, reach: Reach, results: unknown[]): ReturnType<Loop["pack"]> {
  const parcel = loop.pack(results, "results");
  const arePrimitive = results.every((result) => typeof result !== "object" || result === null);
  if (arePrimitive || reach.digestOf(results) === reach.digestOf(loop.unpack(structuredClone(parcel)))) return parcel;
  throw new Error("a result holds a part of the data or of the module, or a field that a copy would lose");
}
