import { type Cut, maximumFlow } from "./flow.ts";
import type { Graph, Name } from "./graph.ts";

/**
 * The lightest cut anywhere in a graph of two nodes or more. Any cut parts the first node from some other, so it is the
 * least of the cuts between that node and each of the rest.
 */
export function minimumCut<Node extends Name>(graph: Graph<Node>): Cut<Node> | undefined {
  const [first, ...others] = graph.nodes;
  let best: Cut<Node> | undefined;
  const tryBetween = (source: Node, sink: Node): void => {
    const { value, cut, sourceSide } = maximumFlow(graph, source, sink);
    if (best === undefined || value < best.value) best = { value, cut, sourceSide };
  };
  for (const other of others) {
    tryBetween(first, other);
    if (graph.directed) tryBetween(other, first);
  }
  return best;
}
