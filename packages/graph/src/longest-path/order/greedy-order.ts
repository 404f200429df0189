import { type MixedGraph, NONE } from "../mixed-graph.ts";

const UNSEEN = 2 ** 29;
const DONE = -UNSEEN;

/**
 * Which of several equally good nodes goes next. Depth-first takes the one seen last, and so finishes a row of a
 * lattice before it starts on the next, even if the row runs the length of a hall. Breadth-first takes the one seen
 * first, and so spreads evenly until it fills the hall's width.
 */
type Ties = "depth-first" | "breadth-first";

/**
 * An order that takes, at each step, the neighbour of the done nodes that leaves the narrowest cut. It gives up as soon
 * as the cut is wider than `maxWidth`.
 */
export function greedyOrder(graph: MixedGraph, first: number, ties: Ties, maxWidth: number): number[] | undefined {
  /** By how many edges the cut would grow if a node were next. */
  const growths: number[] = new Array(graph.nodeCount).fill(UNSEEN);
  const candidates: number[] = [];
  const order: number[] = [];
  let width = 0;
  for (let spare = 0; order.length < graph.nodeCount; ) {
    if (candidates.length === 0) {
      while (growths[spare] !== UNSEEN) spare++;
      const seed = order.length === 0 ? first : spare;
      growths[seed] = graph.degree(seed);
      candidates.push(seed);
    }
    const node = takeBest(candidates, growths, ties);
    width += growths[node];
    if (width > maxWidth) return undefined;
    growths[node] = DONE;
    order.push(node);
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      const next = graph.target(arc);
      if (growths[next] === UNSEEN) {
        growths[next] = graph.degree(next);
        candidates.push(next);
      }
      growths[next] -= 2;
    }
  }
  return order;
}

function takeBest(candidates: number[], growths: readonly number[], ties: Ties): number {
  const margin = ties === "depth-first" ? 0 : 1;
  let best = candidates.length - 1;
  for (let index = best - 1; index >= 0; index--) {
    if (growths[candidates[index]] < growths[candidates[best]] + margin) best = index;
  }
  const node = candidates[best];
  for (let index = best + 1; index < candidates.length; index++) candidates[index - 1] = candidates[index];
  candidates.pop();
  return node;
}

/** The node that a breadth-first search reaches last, which is at one end of a long graph. */
export function farthestFrom(graph: MixedGraph, start: number): number {
  const isReached = new Uint8Array(graph.nodeCount);
  const queue = [start];
  isReached[start] = 1;
  for (const node of queue) {
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      if (isReached[graph.target(arc)] === 0) queue.push(graph.target(arc));
      isReached[graph.target(arc)] = 1;
    }
  }
  return queue[queue.length - 1];
}

/** A greedy order whose cuts have at most `maxWidth` edges, if one is quickly found. */
export function narrowOrder(graph: MixedGraph, first: number, maxWidth: number): number[] | undefined {
  return (
    greedyOrder(graph, first, "depth-first", maxWidth) ??
    greedyOrder(graph, farthestFrom(graph, first), "breadth-first", maxWidth)
  );
}
