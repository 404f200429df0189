// Tarjan's algorithm for strong components. A depth-first search keeps the nodes that have no component yet on a stack.
// A node's low link is the lowest place on that stack that it can reach. If that is its own place, the node and all
// above it are one component.

const UNSEEN = -1;
/** The low link of a node that has its component, too high to lower any other. */
const DONE = 2 ** 30 - 1;

/** The arcs out of each node, laid out as in an `Adjacency`. */
export interface Arcs {
  readonly firstArc: ArrayLike<number>;
  readonly targets: ArrayLike<number>;
}

/** The strong components that the roots reach, in topological order. */
export function tarjan({ firstArc, targets }: Arcs, roots: Iterable<number>): number[][] {
  const untried = Array.from(firstArc);
  const places = untried.map(() => UNSEEN);
  const lowLinks = places.slice();
  const stack: number[] = [];
  const components: number[][] = [];

  for (const root of roots) {
    const path = places[root] === UNSEEN ? [root] : [];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (places[node] === UNSEEN) lowLinks[node] = places[node] = stack.push(node) - 1;
      if (untried[node] < firstArc[node + 1]) {
        // An arc to a new node is looked at twice: to go down it, and on the way back.
        const next = targets[untried[node]];
        if (places[next] === UNSEEN) path.push(next);
        else lowLinks[node] = Math.min(lowLinks[node], lowLinks[targets[untried[node]++]]);
        continue;
      }
      path.pop();
      if (lowLinks[node] < places[node]) continue;
      const members = stack.splice(places[node]);
      for (const member of members) lowLinks[member] = DONE;
      components.push(members);
    }
  }
  return components.reverse();
}
