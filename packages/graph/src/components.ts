import type { Graph, Name } from "./graph.ts";
import { UnionFind } from "./union-find.ts";

/** The groups of nodes that edges join, whichever way those point. */
export function connectedComponents<Node extends Name>(graph: Graph<Node>): Node[][] {
  const groups = new UnionFind(graph.nodes);
  for (const { from, to } of graph.edges()) groups.union(from, to);
  return groups.groups();
}

const UNSEEN = -1;
const DONE = 0x7fffffff;

/**
 * The groups of nodes that can all reach each other, ordered so that edges lead only to the same group or a later one.
 *
 * This is Tarjan's algorithm. A depth-first walk keeps the nodes that have no group yet in `waiting`, and notes for each
 * the earliest place there that it can get back to. A node that gets back no further than itself closes a group.
 */
export function strongComponents<Node extends Name>(graph: Graph<Node>): Node[][] {
  const { firstArc, targets } = graph.adjacency();
  const untried = firstArc.slice();
  const places = new Int32Array(graph.nodes.length).fill(UNSEEN);
  const earliest = new Int32Array(graph.nodes.length);
  const waiting: number[] = [];
  const components: Node[][] = [];

  for (let root = 0; root < graph.nodes.length; root++) {
    const path = places[root] === UNSEEN ? [root] : [];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (places[node] === UNSEEN) earliest[node] = places[node] = waiting.push(node) - 1;
      if (untried[node] < firstArc[node + 1]) {
        // An arc to a new node is looked at twice: to go down it, and on the way back.
        const next = targets[untried[node]];
        if (places[next] === UNSEEN) path.push(next);
        else earliest[node] = Math.min(earliest[node], earliest[targets[untried[node]++]]);
        continue;
      }
      path.pop();
      if (earliest[node] < places[node]) continue;
      const members = waiting.splice(places[node]);
      for (const member of members) earliest[member] = DONE;
      components.push(members.map((member) => graph.nodes[member]));
    }
  }
  return components.reverse();
}
