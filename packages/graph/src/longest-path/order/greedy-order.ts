import { type MixedGraph, NONE } from "../mixed-graph.ts";

const UNSEEN = 2 ** 29;
const DONE = -UNSEEN;

/**
 * An order for the sweep that takes, at each step, the neighbour of the done nodes that leaves the smallest cut. Among
 * equals it takes the one seen last, which makes it finish a row of a lattice before it starts on the next.
 * It gives up as soon as the cut is wider than `maxWidth`.
 */
export function greedyOrder(graph: MixedGraph, first: number, maxWidth: number): number[] | undefined {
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
    const node = takeBest(candidates, growths);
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

function takeBest(candidates: number[], growths: readonly number[]): number {
  let best = candidates.length - 1;
  for (let index = best - 1; index >= 0; index--) {
    if (growths[candidates[index]] < growths[candidates[best]]) best = index;
  }
  const node = candidates[best];
  for (let index = best + 1; index < candidates.length; index++) candidates[index - 1] = candidates[index];
  candidates.pop();
  return node;
}
