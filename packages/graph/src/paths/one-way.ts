// A path that leaves a strong component can never come back to it. So the components can be taken in topological order,
// keeping only the longest way to each node: what came before cannot get in the way of what comes after. In an acyclic
// graph every component is one node, and this is the familiar linear algorithm.

import { acrossBlocks } from "./blocks.ts";
import type { Effort } from "./effort.ts";
import { type Arc, edgeOf, NONE, type Route, reverseOf, type Trip } from "./mixed-graph.ts";
import { type Components, usefulComponents } from "./strong-components.ts";
import { Subgraph } from "./subgraph.ts";

/** The longest ways found so far, by node. */
interface Ways {
  /** The length of the longest way that enters the node's component at this node, and the arc that it enters by. */
  entryLengths: number[];
  entryArcs: Arc[];
  /** For a node that a way leaves its component from, that way's arcs within the component. */
  crossings: Map<number, Arc[]>;
}

export function acrossComponents(trip: Trip, effort: Effort): Route | undefined {
  const { graph, from, to } = trip;
  const components = usefulComponents(trip);
  const ways: Ways = {
    entryLengths: new Array(graph.nodeCount).fill(-Infinity),
    entryArcs: new Array(graph.nodeCount).fill(NONE),
    crossings: new Map(),
  };
  ways.entryLengths[from] = 0;

  for (const nodes of components.members) {
    effort.countStates(nodes.length);
    const lengthTo = nodes.length === 1 ? undefined : crossing(trip, nodes, components, ways, effort);
    for (const node of nodes) {
      const exits = arcsAt(trip, node).filter((arc) => components.of[graph.target(arc)] > components.of[node]);
      if (exits.length === 0 && node !== to) continue;
      const length = lengthTo?.(node) ?? ways.entryLengths[node];
      if (node === to) return { length, arcs: () => retrace(trip, ways) };
      for (const arc of exits) {
        const next = graph.target(arc);
        if (length + graph.weight(arc) <= ways.entryLengths[next]) continue;
        ways.entryLengths[next] = length + graph.weight(arc);
        ways.entryArcs[next] = arc;
      }
    }
  }
  return undefined;
}

function arcsAt({ graph }: Trip, node: number): Arc[] {
  const arcs: Arc[] = [];
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) arcs.push(arc);
  return arcs;
}

/**
 * Gives a function that finds the longest way to one node of a component. All that came before is stood in for by one
 * extra node, with an edge to each entry that is as long as the longest way there.
 */
function crossing(
  trip: Trip,
  nodes: readonly number[],
  components: Components,
  ways: Ways,
  effort: Effort,
): (exit: number) => number {
  const isInside = (arc: Arc): boolean => components.of[trip.graph.target(arc)] === components.of[nodes[0]];
  const inside = nodes.flatMap((node) => arcsAt(trip, node).filter((arc) => arc < reverseOf(arc) && isInside(arc)));
  const part = new Subgraph(trip.graph, inside.map(edgeOf));
  const before = part.graph.addNode();
  for (const node of nodes) {
    const length = ways.entryLengths[node];
    if (length > -Infinity) part.graph.addEdge(before, part.node(node), length, "two-way");
  }

  return (exit) => {
    const route = acrossBlocks({ graph: part.graph, from: before, to: part.node(exit) }, effort);
    if (route === undefined) return -Infinity;
    const [, ...arcs] = route.arcs();
    effort.claim(8 * arcs.length);
    ways.crossings.set(
      exit,
      arcs.map((arc) => part.originalArc(arc)),
    );
    return route.length;
  };
}

function retrace({ graph, to }: Trip, { entryArcs, crossings }: Ways): Arc[] {
  const backwards: Arc[] = [];
  for (let exit = to; ; ) {
    const inside = crossings.get(exit) ?? [];
    const entry = inside.length === 0 ? exit : graph.source(inside[0]);
    for (const arc of inside.toReversed()) backwards.push(arc);
    if (entryArcs[entry] === NONE) return backwards.reverse();
    backwards.push(entryArcs[entry]);
    exit = graph.source(entryArcs[entry]);
  }
}
