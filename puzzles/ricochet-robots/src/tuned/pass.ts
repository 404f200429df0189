// One pass of the search: it follows every pending move after which the goal may still be reached within `limit`.

import type { Course } from "./course.ts";
import type { Expander } from "./expander.ts";
import type { NodeArrays, Nodes } from "./nodes.ts";
import { LAST_SLIDE, moveOf, NO_NODE, type Node, PARENT, PENDING, RECORD, withoutStamp } from "./record.ts";
import type { Table } from "./table.ts";
import { CARRY_ON } from "./teamwork.ts";

export interface PassJob {
  readonly kind: "pass";
  readonly course: Course;
  /** From the strongest bound to the solo table. */
  readonly tables: readonly Table[];
  readonly arrays: NodeArrays;
  readonly agendaLength: number;
  /** The nodes of the agenda that a thread takes at a time. */
  readonly chunkSize: number;
  readonly limit: number;
}

/** A verdict. Every other is the node from which one more move finishes. */
export const OUT_OF_ROOM = -1;

/** Expands a chunk of the agenda, and all that is new below it. `nodes` and `expander` are this thread's own. */
export function runChunk(job: PassJob, chunk: number, nodes: Nodes, expander: Expander): number {
  const { tables, agendaLength, chunkSize, limit } = job;
  const stack = nodes.fromAgenda(chunk * chunkSize, Math.min((chunk + 1) * chunkSize, agendaLength));
  while (stack.length > 0) {
    expander.batchEnd = 0;
    while (stack.length > 0 && !expander.isBatchFull) {
      const node = stack.pop() ?? NO_NODE;
      if (expander.expand(nodes.records, node, limit, tables)) return node;
    }
    if (!keepBatch(expander, nodes, stack)) return OUT_OF_ROOM;
  }
  return CARRY_ON;
}

/** Stacks the children that are new. A child that finds no room goes back to being a pending move of its parent. */
function keepBatch({ batch, batchEnd }: Expander, nodes: Nodes, stack: Node[]): boolean {
  nodes.prefetch(batch, batchEnd);
  let at = 0;
  for (; at < batchEnd && nodes.reserve(); at += RECORD) {
    const node = nodes.add(batch, at);
    if (node !== NO_NODE) stack.push(node);
  }
  for (let left = at; left < batchEnd; left += RECORD) {
    const pendingAt = RECORD * batch[left + PARENT] + PENDING;
    nodes.records[pendingAt] = withoutStamp(nodes.records[pendingAt]) | (1 << moveOf(batch[left + LAST_SLIDE]));
  }
  return at === batchEnd;
}
