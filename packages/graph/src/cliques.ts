// The Bron–Kerbosch algorithm with a pivot. Each clique is grown from its member of least degree, which keeps the lists
// of candidates short in a sparse graph, however large.

import type { Graph, Name } from "./graph.ts";

/** A clique being grown. Both lists hold nodes that are joined to all of it. */
interface Growth<Node> {
  clique: Node[];
  candidates: Node[];
  /** Every clique with one of these is found elsewhere. */
  excluded: Node[];
}

type Neighbors<Node> = (node: Node) => ReadonlySet<Node>;

/** Lazily, each set of nodes that are all joined to each other and that no further node could join. */
export function* maximalCliques<Node extends Name>(graph: Graph<Node>): Generator<Node[], void> {
  if (graph.directed) throw new TypeError("cliques need an undirected graph");
  const sets = graph.nodes.map((node) => new Set(graph.neighbors(node).filter((other) => other !== node)));
  const neighbors: Neighbors<Node> = (node) => sets[graph.indexOf(node)];
  const done = new Set<Node>();

  for (const first of graph.nodes.toSorted((a, b) => neighbors(a).size - neighbors(b).size)) {
    const around = [...neighbors(first)];
    const candidates = around.filter((node) => !done.has(node));
    const excluded = around.filter((node) => done.has(node));
    const stack: Iterator<Growth<Node>, undefined>[] = [[{ clique: [first], candidates, excluded }].values()];
    while (stack.length > 0) {
      const growth = stack[stack.length - 1].next().value;
      if (growth === undefined) stack.pop();
      else if (growth.candidates.length > 0) stack.push(extensions(growth, neighbors));
      else if (growth.excluded.length === 0) yield growth.clique;
    }
    done.add(first);
  }
}

function* extensions<Node>(growth: Growth<Node>, neighbors: Neighbors<Node>): Generator<Growth<Node>, undefined> {
  // A clique of the pivot's neighbours alone could take the pivot too, so only the other candidates need a branch.
  const aroundPivot = neighbors(pivotOf(growth, neighbors));
  let { candidates, excluded } = growth;
  for (const node of growth.candidates.filter((candidate) => !aroundPivot.has(candidate))) {
    const around = neighbors(node);
    yield {
      clique: [...growth.clique, node],
      candidates: candidates.filter((other) => around.has(other)),
      excluded: excluded.filter((other) => around.has(other)),
    };
    candidates = candidates.filter((other) => other !== node);
    excluded = [...excluded, node];
  }
}

/** The node joined to the most candidates, or the first that leaves one branch at most. */
function pivotOf<Node>({ candidates, excluded }: Growth<Node>, neighbors: Neighbors<Node>): Node {
  let pivot = candidates[0];
  let most = 0;
  for (const node of [...excluded, ...candidates]) {
    const around = neighbors(node);
    const joined = candidates.filter((candidate) => around.has(candidate)).length;
    if (joined > most) [pivot, most] = [node, joined];
    if (most >= candidates.length - 1) break;
  }
  return pivot;
}
