// Every cut has a first component that is not on the side of component 0, and parts it from all the earlier ones. So
// each component in turn sends a unit along up to four paths to the earlier ones, as in the algorithm of Hao and Orlin.
// All share one flow: what runs between earlier components changes the capacity of no later cut.
//
// The cut is where only three paths exist, and lies around what the fourth search reached. It is the only one if no
// other component has so few, and if the flow fills no cut further out. Such a cut would enclose the far end of one of
// the three wires, and leave it no path.

import type { Context } from "@switchback/puzzle";
import { productOfSides, severalCuts, WIRES_TO_CUT, type Wiring } from "../wiring.ts";

const NONE = -1;

export function byOneFlow(wiring: Wiring, { report }: Context): number | undefined {
  const { firstArc, targets, edgeIds } = wiring.adjacency();
  const count = wiring.nodes.length;
  const flowsInto = new Int32Array(wiring.edgeCount).fill(NONE);
  const [queue, parents, parentEdges, reachedIn] = Array.from({ length: 4 }, () => new Int32Array(count));
  let searches = 0;
  let reached = 0;

  /** Searches breadth first, along wires with room, for a component before `source`. */
  function findEarlier(start: number, source: number): number {
    reachedIn[start] = ++searches;
    queue[0] = start;
    reached = 1;
    for (let head = 0; head < reached; head++) {
      const from = queue[head];
      for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
        const to = targets[arc];
        if (reachedIn[to] === searches || flowsInto[edgeIds[arc]] === to) continue;
        reachedIn[to] = searches;
        parents[to] = from;
        parentEdges[to] = edgeIds[arc];
        if (to < source) return to;
        queue[reached++] = to;
      }
    }
    return NONE;
  }

  function augment(source: number): boolean {
    const end = findEarlier(source, source);
    for (let to = end; to !== NONE && to !== source; to = parents[to])
      flowsInto[parentEdges[to]] = flowsInto[parentEdges[to]] === NONE ? to : NONE;
    return end !== NONE;
  }

  function hasCutFurtherOut(source: number): boolean {
    const farEnds: number[] = [];
    for (const from of queue.subarray(0, reached)) {
      for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++)
        if (reachedIn[targets[arc]] !== searches) farEnds.push(targets[arc]);
    }
    return farEnds.some((end) => end > source && findEarlier(end, source) === NONE);
  }

  let answer: number | undefined;
  let hasSeveral = false;
  for (let source = 1; source < count; source++) {
    let paths = 0;
    while (paths <= WIRES_TO_CUT && augment(source)) paths++;
    if (paths < WIRES_TO_CUT) return undefined;
    if (paths > WIRES_TO_CUT) continue;
    hasSeveral = answer !== undefined;
    answer = productOfSides(wiring, reached);
    hasSeveral ||= hasCutFurtherOut(source);
  }
  report({ searches });
  if (hasSeveral) throw severalCuts();
  return answer;
}
