// Articulation points split a graph into blocks (biconnected components), and the blocks form a tree. A simple path
// cannot pass an articulation point twice, so it crosses just the chain of blocks between its ends, each from one known
// node to another. Every other block is a dead end, however many cycles it holds.

import type { Meter } from "../meter.ts";
import { type Arc, NONE, type Query, type Route } from "../mixed-graph.ts";
import { acrossKernel } from "../sweep/passes.ts";
import { reduceToKernel } from "./series-parallel.ts";
import { Subgraph } from "./subgraph.ts";

interface Block {
  entry: number;
  exit: number;
  edges: number[];
}

export function acrossBlocks(query: Query, meter: Meter): Route | undefined {
  const chain = chainOfBlocks(query);
  if (chain === undefined) return undefined;
  const routes: Route[] = [];
  for (const block of chain) {
    const route = block.edges.length === 1 ? acrossBridge(query, block) : acrossBlock(query, block, meter);
    if (route === undefined) return undefined;
    routes.push(route);
  }
  return {
    length: routes.reduce((sum, route) => sum + route.length, 0),
    arcs: () => routes.flatMap((route) => route.arcs()),
  };
}

function acrossBridge({ graph }: Query, { entry, edges: [edge] }: Block): Route | undefined {
  const arc = graph.source(2 * edge) === entry ? 2 * edge : 2 * edge + 1;
  return graph.allows(arc) ? { length: graph.weight(arc), arcs: () => [arc] } : undefined;
}

function acrossBlock({ graph }: Query, { entry, exit, edges }: Block, meter: Meter): Route | undefined {
  return meter.budget.scoped(() => {
    const part = new Subgraph(graph, edges);
    const { query, expand } = reduceToKernel({ graph: part.graph, from: part.node(entry), to: part.node(exit) }, meter);
    const route = acrossKernel(query, meter);
    return route && { length: route.length, arcs: () => expand(route.arcs()).map((arc) => part.originalArc(arc)) };
  });
}

function chainOfBlocks(query: Query): Block[] | undefined {
  const { graph, from, to } = query;
  const { order, parents, depths, lowPoints } = depthFirstTree(query);
  if (depths[to] === NONE) return undefined;

  // A block is known by its head: the node below the tree edge that opens it.
  const heads = new Int32Array(graph.nodeCount).fill(NONE);
  for (const node of order.slice(1)) {
    heads[node] = lowPoints[node] >= depths[parents[node]] ? node : heads[parents[node]];
  }
  const chain = new Map<number, Block>();
  for (let exit = to; exit !== from; exit = parents[heads[exit]]) {
    chain.set(heads[exit], { entry: parents[heads[exit]], exit, edges: [] });
  }
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    const one = graph.source(2 * edge);
    const other = graph.target(2 * edge);
    chain.get(heads[depths[one] > depths[other] ? one : other])?.edges.push(edge);
  }
  return [...chain.values()].reverse();
}

interface Tree {
  /** Parents come before their children. */
  order: number[];
  parents: Int32Array;
  depths: Int32Array;
  /** The least depth that one edge leads to from anywhere in a node's subtree. */
  lowPoints: Int32Array;
}

/** Follows edges either way. */
function depthFirstTree({ graph, from }: Query): Tree {
  const order = [from];
  const parents = new Int32Array(graph.nodeCount).fill(NONE);
  const depths = new Int32Array(graph.nodeCount).fill(NONE);
  const lowPoints = new Int32Array(graph.nodeCount);
  const untried: Arc[] = [graph.firstArc(from)];
  depths[from] = 0;
  for (let node = from; node !== NONE; ) {
    const arc = untried[depths[node]];
    if (arc === NONE) {
      const parent = parents[node];
      if (parent !== NONE) lowPoints[parent] = Math.min(lowPoints[parent], lowPoints[node]);
      node = parent;
      continue;
    }
    untried[depths[node]] = graph.nextArc(arc);
    const next = graph.target(arc);
    if (depths[next] !== NONE) {
      lowPoints[node] = Math.min(lowPoints[node], depths[next]);
      continue;
    }
    order.push(next);
    parents[next] = node;
    depths[next] = lowPoints[next] = depths[node] + 1;
    untried[depths[next]] = graph.firstArc(next);
    node = next;
  }
  return { order, parents, depths, lowPoints };
}
