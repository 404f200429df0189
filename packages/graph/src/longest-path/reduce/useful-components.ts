import { type Arcs, tarjan } from "../../tarjan.ts";
import { type MixedGraph, NONE, type Query } from "../mixed-graph.ts";

export interface Components {
  /** The nodes of each component, in topological order. */
  members: number[][];
  /** For each node, a number that rises along that order, or -1 if it is in none of the components. */
  of: number[];
}

/** The strong components that lie on some walk from `from` to `to`. */
export function usefulComponents({ graph, from, to }: Query): Components {
  const arcs = allowedArcs(graph);
  const reached = tarjan(arcs, [from]);
  const of: number[] = new Array(graph.nodeCount).fill(NONE);

  function leadsToEnd(node: number): boolean {
    for (let arc = arcs.firstArc[node]; arc < arcs.firstArc[node + 1]; arc++) {
      if (of[arcs.targets[arc]] !== NONE) return true;
    }
    return node === to;
  }

  // Last to first, so that the components after each one have been judged.
  for (let place = reached.length - 1; place >= 0; place--) {
    if (reached[place].some(leadsToEnd)) for (const node of reached[place]) of[node] = place;
  }
  return { members: reached.filter(([node]) => of[node] !== NONE), of };
}

function allowedArcs(graph: MixedGraph): Arcs {
  const firstArc = [0];
  const targets: number[] = [];
  for (let node = 0; node < graph.nodeCount; node++) {
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      if (graph.allows(arc)) targets.push(graph.target(arc));
    }
    firstArc.push(targets.length);
  }
  return { firstArc, targets };
}
