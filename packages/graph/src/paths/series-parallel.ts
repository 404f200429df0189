// A path uses at most one of several parallel edges, so the heaviest will do. A path through a node with two neighbours
// goes from one to the other, so an edge between them will do. Each rule makes work for the other, and together they
// dissolve any loop of a maze that is not tangled with other loops.

import type { Effort } from "./effort.ts";
import { type Arc, MixedGraph, type Trip } from "./mixed-graph.ts";

/** The best way from a node to a neighbour: an arc, or two ways end to end. */
type Way = { length: number; arc: Arc } | { length: number; first: Way; second: Way };

/** For each node, the way to each of its neighbours. It is `undefined` where there is only a way back. */
type Links = Map<number, Way | undefined>[];

interface Simplified {
  trip: Trip;
  /** The arcs of the original graph that these stand for. */
  expand(arcs: readonly Arc[]): Arc[];
}

/** For the links, and for the plan of the sweep that follows. */
const BYTES_PER_EDGE = 800;

export function simplify(trip: Trip, effort: Effort): Simplified {
  const { graph, from, to } = trip;
  effort.claim(graph.edgeCount * BYTES_PER_EDGE);
  const links: Links = Array.from({ length: graph.nodeCount }, () => new Map());
  for (let arc = 0; arc < 2 * graph.edgeCount; arc++) {
    if (graph.allows(arc)) offer(links, graph.source(arc), graph.target(arc), { length: graph.weight(arc), arc });
  }

  const suspects = [...links.keys()];
  for (const node of suspects) {
    if (node === from || node === to || links[node].size > 2) continue;
    suspects.push(...links[node].keys());
    dissolve(links, node);
  }
  return rebuild(links, trip);
}

function offer(links: Links, from: number, to: number, way: Way): void {
  if (way.length > (links[from].get(to)?.length ?? -Infinity)) links[from].set(to, way);
  if (!links[to].has(from)) links[to].set(from, undefined);
}

function dissolve(links: Links, node: number): void {
  for (const before of links[node].keys()) {
    const first = links[before].get(node);
    links[before].delete(node);
    for (const [after, second] of links[node]) {
      if (after === before || first === undefined || second === undefined) continue;
      offer(links, before, after, { length: first.length + second.length, first, second });
    }
  }
  links[node].clear();
}

function rebuild(links: Links, { from, to }: Trip): Simplified {
  const graph = new MixedGraph();
  const numbers = links.map((ways, node) => (ways.size > 0 || node === from || node === to ? graph.addNode() : -1));
  const wayOfArc: Way[] = [];
  links.forEach((ways, node) => {
    for (const [next, way] of ways) {
      if (way === undefined) continue;
      const back = links[next].get(node);
      const isTwoWay = back?.length === way.length;
      if (isTwoWay && next < node) continue;
      graph.addEdge(numbers[node], numbers[next], way.length, isTwoWay ? "two-way" : "one-way");
      wayOfArc.push(way, isTwoWay ? back : way);
    }
  });
  return {
    trip: { graph, from: numbers[from], to: numbers[to] },
    expand: (arcs) => arcs.flatMap((arc) => arcsOf(wayOfArc[arc])),
  };
}

/** Ways can nest too deeply for recursion. */
function arcsOf(whole: Way): Arc[] {
  const arcs: Arc[] = [];
  const pending = [whole];
  for (let way = pending.pop(); way !== undefined; way = pending.pop()) {
    if ("arc" in way) arcs.push(way.arc);
    else pending.push(way.second, way.first);
  }
  return arcs;
}
