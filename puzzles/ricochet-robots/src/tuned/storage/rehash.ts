// Moving the nodes to larger arrays. Each keeps its number, so any thread can move any run of them.

import { shareWork, type Threads } from "@switchback/puzzle";
import type { NodeArrays, Nodes } from "./nodes.ts";

export interface RehashJob {
  readonly kind: "rehash";
  /** The records of the smaller arrays. */
  readonly records: Int32Array;
  readonly end: number;
  readonly chunkSize: number;
  readonly arrays: NodeArrays;
}

/** Moving a node is so much quicker than expanding one that a chunk takes this many times as many. */
const CHUNK_FACTOR = 16;

export function rehash(smaller: Nodes, larger: Nodes, threads: Threads, passChunkSize: number): void {
  const { records, end } = smaller;
  const chunkSize = CHUNK_FACTOR * passChunkSize;
  const job: RehashJob = { kind: "rehash", records, end, chunkSize, arrays: larger.arrays };
  larger.numberFrom(end);
  shareWork(threads, job, Math.ceil(end / chunkSize), (chunk) => rehashChunk(job, chunk, larger));
}

export function rehashChunk({ records, end, chunkSize }: RehashJob, chunk: number, nodes: Nodes): undefined {
  nodes.copyFrom(records, chunk * chunkSize, Math.min((chunk + 1) * chunkSize, end));
}
