// A path that leaves a strong component can never come back to it. So the components can be taken in topological order,
// keeping only the longest path to each node: what came before cannot get in the way of what comes after. In an acyclic
// graph every component is one node, and this is the familiar linear algorithm.

import type { Meter } from "../meter.ts";
import { type Arc, edgeOf, NONE, type Query, type Route, reverseOf } from "../mixed-graph.ts";
import { narrowOrder } from "../order/greedy-order.ts";
import { acrossBlocks } from "./blocks.ts";
import { Subgraph } from "./subgraph.ts";
import { type Components, usefulComponents } from "./useful-components.ts";

/** In nodes. */
const LARGE_COMPONENT = 64;
/** The widest cut at which a whole graph with one-way edges is cheap to sweep. */
const HALL_WIDTH = 12;

/** The longest paths found so far, by node. */
interface BestPaths {
  /** The length of the longest path that enters the node's component at this node, and the arc that it enters by. */
  entryLengths: number[];
  entryArcs: Arc[];
  /** For a node that a path leaves its component from, that path's arcs within the component. */
  crossings: Map<number, Arc[]>;
}

export function acrossComponents(query: Query, meter: Meter): Route | undefined {
  const { graph, from, to } = query;
  const components = usefulComponents(query);
  if (isBetterSweptWhole(query, components)) return acrossBlocks(query, meter);
  const best: BestPaths = {
    entryLengths: new Array(graph.nodeCount).fill(-Infinity),
    entryArcs: new Array(graph.nodeCount).fill(NONE),
    crossings: new Map(),
  };
  best.entryLengths[from] = 0;

  for (const nodes of components.members) {
    meter.countStates(nodes.length);
    const lengthTo = nodes.length === 1 ? undefined : pathsWithin(query, nodes, components, best, meter);
    for (const node of nodes) {
      const exits = arcsAt(query, node).filter((arc) => components.of[graph.target(arc)] > components.of[node]);
      if (exits.length === 0 && node !== to) continue;
      const length = lengthTo?.(node) ?? best.entryLengths[node];
      if (node === to) return { length, arcs: () => retrace(query, best) };
      for (const arc of exits) {
        const next = graph.target(arc);
        if (length + graph.weight(arc) <= best.entryLengths[next]) continue;
        best.entryLengths[next] = length + graph.weight(arc);
        best.entryArcs[next] = arc;
      }
    }
  }
  return undefined;
}

/** A component is swept once for each of its exits, which takes quadratic time in a hall beside a one-way lane. */
function isBetterSweptWhole({ graph, from }: Query, { members }: Components): boolean {
  const hasLargeComponent = members.some((nodes) => nodes.length > LARGE_COMPONENT);
  return hasLargeComponent && narrowOrder(graph, from, HALL_WIDTH) !== undefined;
}

function arcsAt({ graph }: Query, node: number): Arc[] {
  const arcs: Arc[] = [];
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) arcs.push(arc);
  return arcs;
}

/**
 * Gives a function that finds the longest path to one node of a component. One extra node stands for all earlier
 * components, with an edge to each entry that is as long as the longest path there.
 */
function pathsWithin(
  query: Query,
  nodes: readonly number[],
  components: Components,
  best: BestPaths,
  meter: Meter,
): (exit: number) => number {
  const isInside = (arc: Arc): boolean => components.of[query.graph.target(arc)] === components.of[nodes[0]];
  const inside = nodes.flatMap((node) => arcsAt(query, node).filter((arc) => arc < reverseOf(arc) && isInside(arc)));
  const part = new Subgraph(query.graph, inside.map(edgeOf));
  const before = part.graph.addNode();
  for (const node of nodes) {
    const length = best.entryLengths[node];
    if (length > -Infinity) part.graph.addEdge(before, part.node(node), length, "two-way");
  }

  return (exit) => {
    const route = acrossBlocks({ graph: part.graph, from: before, to: part.node(exit) }, meter);
    if (route === undefined) return -Infinity;
    const [, ...arcs] = route.arcs();
    meter.budget.claim(8 * arcs.length);
    best.crossings.set(
      exit,
      arcs.map((arc) => part.originalArc(arc)),
    );
    return route.length;
  };
}

function retrace({ graph, to }: Query, { entryArcs, crossings }: BestPaths): Arc[] {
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
