// Moving the nodes to larger arrays. Each keeps its number, so any thread can move any run of them.

import type { NodeArrays, Nodes } from "./nodes.ts";
import { CARRY_ON, type Crew, shareOut } from "./teamwork.ts";

export interface RelocationJob {
  readonly kind: "relocation";
  /** The records of the smaller arrays. */
  readonly records: Int32Array;
  readonly end: number;
  readonly chunkSize: number;
  readonly arrays: NodeArrays;
}

/** Moving a node is so much quicker than expanding one that a chunk takes this many times as many. */
const CHUNK_FACTOR = 16;

export function relocate(smaller: Nodes, larger: Nodes, crew: Crew, agendaChunkSize: number): void {
  const { records, end } = smaller;
  const chunkSize = CHUNK_FACTOR * agendaChunkSize;
  const job: RelocationJob = { kind: "relocation", records, end, chunkSize, arrays: larger.arrays };
  larger.numberFrom(end);
  shareOut(crew, job, Math.ceil(end / chunkSize), (chunk) => relocateChunk(job, chunk, larger));
}

export function relocateChunk({ records, end, chunkSize }: RelocationJob, chunk: number, nodes: Nodes): number {
  nodes.adopt(records, chunk * chunkSize, Math.min((chunk + 1) * chunkSize, end));
  return CARRY_ON;
}
