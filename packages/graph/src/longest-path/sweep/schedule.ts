import { type Arc, edgeOf, type MixedGraph, NONE } from "../mixed-graph.ts";

/** The place of an edge in a state, from 1, for as long as it crosses the cut. Later edges reuse it. */
export type Slot = number;

/** What happens to the cut when one more node is done. */
export interface Step {
  node: number;
  /** The slots of the node's edges to done nodes, which leave the cut. */
  closing: Slot[];
  /** The node's other edges, which join the cut. */
  opening: { slot: Slot; arc: Arc; weight: number }[];
}

export interface Schedule {
  steps: Step[];
  /** The most edges in any cut, and so the highest slot. */
  width: number;
}

export function scheduleSweep(graph: MixedGraph, order: readonly number[]): Schedule {
  const slotOfEdge: Slot[] = new Array(graph.edgeCount).fill(NONE);
  const free: Slot[] = [];
  const steps: Step[] = [];
  let width = 0;
  for (const node of order) {
    const step: Step = { node, closing: [], opening: [] };
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      const slot = slotOfEdge[edgeOf(arc)];
      if (slot === NONE) continue;
      step.closing.push(slot);
      free.push(slot);
    }
    for (let arc = graph.firstArc(node); arc !== NONE; arc = graph.nextArc(arc)) {
      if (slotOfEdge[edgeOf(arc)] !== NONE) continue;
      const slot = free.pop() ?? ++width;
      slotOfEdge[edgeOf(arc)] = slot;
      step.opening.push({ slot, arc, weight: graph.weight(arc) });
    }
    steps.push(step);
  }
  return { steps, width };
}
