// One pass of the search: it follows every pending move after which the goal may still be reached within `limit`.

import type { SearchConfig } from "../board/config.ts";
import { moveOf } from "../board/slides.ts";
import type { Table } from "../bounds/table.ts";
import type { NodeArrays, Nodes } from "../storage/nodes.ts";
import { FINISHES, LAST_SLIDE, makePending, NO_NODE, type Node, PARENT, PENDING, RECORD } from "../storage/record.ts";
import type { Expander } from "./expander.ts";

export interface PassJob {
  readonly kind: "pass";
  readonly config: SearchConfig;
  /** From the strongest bound to the solo table. */
  readonly tables: readonly Table[];
  readonly arrays: NodeArrays;
  readonly frontierLength: number;
  /** The nodes of the frontier that a thread takes at a time. */
  readonly chunkSize: number;
  /** Whether the children of many nodes are looked up together. */
  readonly isBatched: boolean;
  readonly limit: number;
  /** The pass goes on after a solution, so that it keeps the states of every other. */
  readonly findsAll: boolean;
}

export const OUT_OF_ROOM = -1;

/**
 * Expands a chunk of the frontier, and all that is new below it. `nodes` and `expander` are this thread's own.
 * Returns the node that is one move from the goal, `OUT_OF_ROOM`, or nothing if the pass should go on.
 */
export function runChunk(job: PassJob, chunk: number, nodes: Nodes, expander: Expander): Node | undefined {
  const { tables, frontierLength, chunkSize, isBatched, limit, findsAll } = job;
  const stack = nodes.fromFrontier(chunk * chunkSize, Math.min((chunk + 1) * chunkSize, frontierLength));
  while (stack.length > 0) {
    expander.batchEnd = 0;
    do {
      const node = stack.pop() ?? NO_NODE;
      if (!expander.expand(nodes.records, node, limit, tables)) continue;
      // The node stays pending, because another thread's `OUT_OF_ROOM` may replace this result.
      if (!findsAll) return node;
      nodes.records[RECORD * node + PENDING] = FINISHES;
    } while (isBatched && stack.length > 0 && !expander.isBatchFull);
    if (isBatched) nodes.prefetch(expander.batch, expander.batchEnd);
    if (!keepBatch(expander, nodes, stack)) return OUT_OF_ROOM;
  }
  return undefined;
}

/** Stacks the children that are new. A child that finds no room goes back to being a pending move of its parent. */
function keepBatch({ batch, batchEnd }: Expander, nodes: Nodes, stack: Node[]): boolean {
  let at = 0;
  for (; at < batchEnd && nodes.reserve(); at += RECORD) {
    const node = nodes.add(batch, at);
    if (node !== NO_NODE) stack.push(node);
  }
  for (let left = at; left < batchEnd; left += RECORD) {
    makePending(nodes.records, batch[left + PARENT], moveOf(batch[left + LAST_SLIDE]));
  }
  return at === batchEnd;
}
