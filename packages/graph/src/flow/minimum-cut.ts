// Take the nodes in any order. Every cut has a first node that is not on the side of node 0, and it parts that node
// from all the earlier ones. So the minimum cut is the least of the maximum flows from each node to all the earlier
// ones, as in the algorithm of Hao and Orlin. Three things make these flows cheap:
//
// - Each node becomes a sink once it has been the source, so a sink is soon only a few steps away.
// - A flow stops once it is as large as the lightest cut so far.
// - The flows share one network. Earlier flow runs from sink to sink, so it changes the capacity of no later cut.

import type { Graph, Name } from "../graph.ts";
import { exactTotal } from "../rounding.ts";
import { type Cut, cutAround } from "./cut.ts";
import { ResidualNetwork } from "./residual-network.ts";

/**
 * The lightest cut anywhere in a graph, or `undefined` if it has fewer than two nodes. Weights may be `Infinity`. In an
 * undirected graph the first node is on the source's side.
 */
export function minimumCut<Node extends Name>(graph: Graph<Node>): Cut<Node> | undefined {
  if (graph.nodes.length < 2) return undefined;
  const fromFirst = cutAround(graph, lightestSide(graph, "backwards"), "outside");
  const toFirst = graph.directed ? cutAround(graph, lightestSide(graph, "forwards"), "inside") : fromFirst;
  const lightest = toFirst.value < fromFirst.value ? toFirst : fromFirst;
  return { ...lightest, value: exactTotal(lightest.value) };
}

/** The set of nodes, without node 0, that the least weight leaves in this direction. */
function lightestSide<Node extends Name>(graph: Graph<Node>, direction: "forwards" | "backwards"): Int32Array {
  const network = new ResidualNetwork(graph, direction);
  let side: Int32Array = Int32Array.of(1);
  let least = Infinity;
  for (let node = 1; node < graph.nodes.length; node++) {
    network.addSink(node - 1);
    const flow = network.augment(node, least);
    if (flow < least) [side, least] = [network.sourceSide(), flow];
  }
  return side;
}
