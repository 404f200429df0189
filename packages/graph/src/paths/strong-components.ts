import { type MixedGraph, NONE, reverseOf, type Trip } from "./mixed-graph.ts";

export interface Components {
  /** The nodes of each component, in topological order. */
  members: number[][];
  /** Each node's place in that order, or -1 for a node that is of no use. */
  of: Int32Array;
}

/** The strong components that lie on some walk from `from` to `to`, by Kosaraju's algorithm. */
export function usefulComponents({ graph, from, to }: Trip): Components {
  const isLeft = new Uint8Array(graph.nodeCount).fill(1);
  const leadsToGoal = new Uint8Array(graph.nodeCount);
  for (const node of explore(graph, to, "backwards", isLeft)) leadsToGoal[node] = 1;
  const finishOrder = explore(graph, from, "forwards", leadsToGoal);

  isLeft.fill(0);
  for (const node of finishOrder) isLeft[node] = 1;
  const members: number[][] = [];
  const of = new Int32Array(graph.nodeCount).fill(NONE);
  for (const root of finishOrder.reverse()) {
    if (isLeft[root] === 0) continue;
    const nodes = explore(graph, root, "backwards", isLeft);
    for (const node of nodes) of[node] = members.length;
    members.push(nodes);
  }
  return { members, of };
}

/** Walks depth-first over the nodes that are left, using them up. Returns them in the order that they were finished. */
function explore(graph: MixedGraph, root: number, way: "forwards" | "backwards", isLeft: Uint8Array): number[] {
  if (isLeft[root] === 0) return [];
  isLeft[root] = 0;
  const finished: number[] = [];
  const path = [root];
  const untried = [graph.firstArc(root)];
  while (path.length > 0) {
    const depth = path.length - 1;
    const arc = untried[depth];
    if (arc === NONE) {
      finished.push(path[depth]);
      path.pop();
      untried.pop();
      continue;
    }
    untried[depth] = graph.nextArc(arc);
    const next = graph.target(arc);
    if (isLeft[next] === 0 || !graph.allows(way === "forwards" ? arc : reverseOf(arc))) continue;
    isLeft[next] = 0;
    path.push(next);
    untried.push(graph.firstArc(next));
  }
  return finished;
}
