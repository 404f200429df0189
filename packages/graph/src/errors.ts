/** An algorithm's table would not fit in memory for a graph of this size. */
class GraphSizeError extends Error {
  override readonly name = "GraphSizeError";
  readonly code = "SIZE_LIMIT";
}

export function expectAtMost(limit: number, nodeCount: number, task: string): void {
  if (nodeCount > limit)
    throw new GraphSizeError(`${task} is limited to ${limit} nodes, and the graph has ${nodeCount}`);
}
