// Every cut has a first component that is not on the side of component 0, and parts it from all the earlier ones. So
// each component in turn sends a unit along up to four paths to the earlier ones, as in the algorithm of Hao and Orlin.
// All share one flow: what runs between earlier components changes the capacity of no later cut. The turns go roughly
// outwards from component 0, so a depth-first search that tries the innermost neighbour first soon meets an earlier one.
//
// The cut is where only three paths exist, and lies around what the fourth search reached. It is the only one if no
// other component has so few, and if the flow fills no cut further out. Such a cut would enclose the far end of one of
// the three wires, and leave it no path.

import type { Adjacency } from "@switchback/graph";
import type { Context } from "@switchback/puzzle";
import { productOfSides, severalCuts, WIRES_TO_CUT, type Wiring } from "../wiring.ts";

const NONE = -1;

export function byOneFlow(wiring: Wiring, { report }: Context): number | undefined {
  const { order, firstArc, targets, edgeIds } = inBreadthFirstOrder(wiring);
  if (order.length < wiring.nodes.length) return undefined;
  const flowsInto = new Int32Array(wiring.edgeCount).fill(NONE);
  const [path, reachedIn, isEarlier] = Array.from({ length: 3 }, () => new Int32Array(order.length));
  let searches = 0;

  /** Searches along wires with room for an earlier component. Puts the arcs in `path`, and returns their number. */
  function findEarlier(start: number): number {
    reachedIn[start] = ++searches;
    let length = 0;
    for (let from = start, arc = firstArc[from]; !isEarlier[from]; ) {
      if (arc === firstArc[from + 1]) {
        if (length === 0) return NONE;
        arc = path[--length] + 1;
        from = length === 0 ? start : targets[path[length - 1]];
      } else if (reachedIn[targets[arc]] !== searches && flowsInto[edgeIds[arc]] !== targets[arc]) {
        path[length++] = arc;
        from = targets[arc];
        reachedIn[from] = searches;
        arc = firstArc[from];
      } else arc++;
    }
    return length;
  }

  function augment(source: number): boolean {
    const length = findEarlier(source);
    for (let step = 0; step < length; step++) {
      const wire = edgeIds[path[step]];
      flowsInto[wire] = flowsInto[wire] === NONE ? targets[path[step]] : NONE;
    }
    return length !== NONE;
  }

  function hasCutFurtherOut(side: number[]): boolean {
    const farEnds: number[] = [];
    for (const from of side) {
      for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++)
        if (reachedIn[targets[arc]] !== searches) farEnds.push(targets[arc]);
    }
    return farEnds.some((end) => findEarlier(end) === NONE);
  }

  let side: number[] | undefined;
  let hasSeveral = false;
  isEarlier[0] = 1;
  for (let turn = 1; turn < 2 * order.length; turn++) {
    const source = order.at(shuffled(turn));
    if (source === undefined) continue;
    let paths = 0;
    while (paths <= WIRES_TO_CUT && augment(source)) paths++;
    if (paths < WIRES_TO_CUT) return undefined;
    if (paths === WIRES_TO_CUT) {
      hasSeveral = side !== undefined;
      side ??= order.filter((component) => reachedIn[component] === searches);
      hasSeveral ||= hasCutFurtherOut(side);
    }
    isEarlier[source] = 1;
  }
  report({ searches });
  if (hasSeveral) throw severalCuts();
  return side && productOfSides(wiring, side.length);
}

/** Permutes the turns that share their top four bits. In strict order, each would send flow all round a long ring. */
function shuffled(turn: number): number {
  const lowerBits = 0x0fff_ffff >> Math.clz32(turn);
  return (turn & ~lowerBits) | (Math.imul(turn, 0x9e37_79b1) & lowerBits);
}

/** The components that are joined to component 0, nearest first, with each one's arcs sorted in the same order. */
function inBreadthFirstOrder(wiring: Wiring): { order: number[] } & Adjacency {
  const unsorted = wiring.adjacency();
  const { firstArc } = unsorted;
  const [targets, edgeIds, nextArc] = [unsorted.targets.slice(), unsorted.edgeIds.slice(), firstArc.slice()];
  const order = [0];
  for (const from of order) {
    for (let arc = firstArc[from]; arc < firstArc[from + 1]; arc++) {
      const to = unsorted.targets[arc];
      if (nextArc[to] === firstArc[to] && to !== 0) order.push(to);
      targets[nextArc[to]] = from;
      edgeIds[nextArc[to]++] = unsorted.edgeIds[arc];
    }
  }
  return { ...unsorted, order, targets, edgeIds };
}
