import { Graph, type Name } from "../graph.ts";
import { maximumFlow } from "./maximum-flow.ts";

/**
 * Chooses as many of the allowed pairs as it can, using nothing twice on either side. The two sides are separate, so a
 * name may stand on both. As a flow of unit capacities this takes the time of the Hopcroft–Karp algorithm.
 */
export function bipartiteMatching<Left extends Name, Right extends Name>(
  allowed: Iterable<readonly [Left, Right]>,
): Map<Left, Right> {
  const pairs = [...allowed];
  const onLeft = (name: Left): string => `left ${typeof name} ${name}`;
  const onRight = (name: Right): string => `right ${typeof name} ${name}`;
  const network = new Graph<string>({ directed: true, nodes: ["source", "sink"] });
  for (const [left, right] of pairs) network.addEdge(onLeft(left), onRight(right));
  for (const left of new Set(pairs.map(([left]) => left))) network.addEdge("source", onLeft(left));
  for (const right of new Set(pairs.map(([, right]) => right))) network.addEdge(onRight(right), "sink");

  const { flows } = maximumFlow(network, "source", "sink");
  return new Map(pairs.filter((_, id) => flows[id] > 0));
}
