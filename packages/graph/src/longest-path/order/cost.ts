import { type MixedGraph, NONE } from "../mixed-graph.ts";

/** Each edge more in a cut multiplies its states by about this. */
const STATES_PER_EDGE = 2.6;

/** An estimate of the states in a cut. Past a width that no memory could hold, it need only keep rising. */
export function statesAt(width: number): number {
  return (STATES_PER_EDGE ** Math.min(width, 100) * Math.max(1, width - 99)) / 4;
}

/** By how many edges the cut grows if this node is done next. */
export function growth(graph: MixedGraph, isDone: Uint8Array, node: number): number {
  let edges = 0;
  for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
    edges += isDone[graph.target(arc)] === 1 ? -1 : 1;
  }
  return edges;
}

/** An estimate of the states in a whole sweep that prunes none. */
export function costOf(graph: MixedGraph, order: readonly number[]): number {
  return cutWidths(graph, order).reduce((cost, width) => cost + statesAt(width), 0);
}

export function widestCut(graph: MixedGraph, order: readonly number[]): number {
  return cutWidths(graph, order).reduce((widest, width) => Math.max(widest, width), 0);
}

/** The width of the cut after each node of the order. */
function cutWidths(graph: MixedGraph, order: readonly number[]): number[] {
  const isDone = new Uint8Array(graph.nodeCount);
  const widths: number[] = [];
  let width = 0;
  for (const node of order) {
    width += growth(graph, isDone, node);
    widths.push(width);
    isDone[node] = 1;
  }
  return widths;
}
