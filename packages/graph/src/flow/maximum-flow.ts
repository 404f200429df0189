import type { Graph, Name } from "../graph.ts";
import { exactTotal } from "../rounding.ts";
import { type Cut, cutAround } from "./cut.ts";
import { ResidualNetwork } from "./residual-network.ts";

/** The greatest flow is exactly as large as the lightest cut, so `value` is the size of both. */
export interface Flow<Node extends Name> extends Cut<Node> {
  /** What each edge carries, by id. It is negative where an undirected edge carries it from `to` to `from`. */
  flows: Float64Array;
}

/** The greatest flow from `source` to `sink`, and a minimum cut. Weights are capacities, and may be `Infinity`. */
export function maximumFlow<Node extends Name>(graph: Graph<Node>, source: Node, sink: Node): Flow<Node> {
  if (source === sink) throw new RangeError(`${source} cannot be both the source and the sink`);
  const network = new ResidualNetwork(graph, "forwards");
  network.addSink(graph.indexOf(sink));
  if (exactTotal(network.augment(graph.indexOf(source), Infinity)) === Infinity) {
    throw new RangeError("the flow is unbounded: a path has infinite capacity throughout");
  }
  return { ...cutAround(graph, network.sourceSide(), "inside"), flows: network.flows };
}
