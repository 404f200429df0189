import { LimitError } from "@switchback/puzzle";

/** The tables of `allPairsDistances` take 14 bytes for each pair of nodes: 224 MiB at this size. */
export const MAX_ALL_PAIRS_NODES = 4096;

/** The table of `travellingSalesman` takes 704 MiB at this size, and more than doubles with each node. */
export const MAX_SALESMAN_NODES = 22;

export function expectAtMost(limit: number, nodeCount: number, task: string): void {
  if (nodeCount <= limit) return;
  throw new LimitError("size", `${task} is limited to ${limit} nodes, and the graph has ${nodeCount}`);
}
