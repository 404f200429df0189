// The puzzle promises a single cut of three wires. The maximum flow between two components is three if the cut parts
// them, and more if it does not. So one flow between the right pair finds the cut, and the components furthest from
// each other are most likely such a pair. If they are not, the next furthest is tried, and so on through all of them.

import { maximumFlow } from "@switchback/graph";
import type { Context } from "@switchback/puzzle";
import { Frontier } from "@switchback/search";
import { productOfSides, WIRES_TO_CUT, type Wiring } from "../wiring.ts";

export function byOneFlow(wiring: Wiring, { report }: Context): number | undefined {
  const { nodes } = wiring;
  const [source] = furthestFirst(wiring, 0);
  const sinks = furthestFirst(wiring, source);
  for (let flows = 1; flows < sinks.length && sinks.length === nodes.length; flows++) {
    const { value, sourceSide } = maximumFlow(wiring, nodes[source], nodes[sinks[flows - 1]]);
    report({ flows });
    if (value <= WIRES_TO_CUT) return value === WIRES_TO_CUT ? productOfSides(wiring, sourceSide) : undefined;
  }
  return undefined;
}

function furthestFirst(wiring: Wiring, start: number): number[] {
  const { firstArc, targets } = wiring.adjacency();
  const frontier = new Frontier({ size: wiring.nodes.length, start });
  const order: number[] = [];
  for (const node of frontier) {
    order.push(node);
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) frontier.add(targets[arc]);
  }
  return order.reverse();
}
