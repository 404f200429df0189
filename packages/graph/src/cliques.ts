// The Bron–Kerbosch algorithm with a pivot. Each clique is grown from its member of least degree, which keeps the lists
// of candidates short in a sparse graph, however large.

import type { Graph, Name } from "./graph.ts";

/** A clique being grown. Both lists hold nodes that are joined to all of it. */
interface Branch<Node> {
  clique: Node[];
  candidates: Node[];
  /** Every clique with one of these is found elsewhere. */
  excluded: Node[];
}

type Neighbors<Node> = (node: Node) => ReadonlySet<Node>;

/** Lazily, each set of nodes that are all joined to each other and that no further node could join. */
export function maximalCliques<Node extends Name>(graph: Graph<Node>): Generator<Node[], void> {
  return cliquesLargerThan(graph, () => 0);
}

/** A largest set of nodes that are all joined to each other, by branch and bound. It is empty only if the graph is. */
export function largestClique<Node extends Name>(graph: Graph<Node>): Node[] {
  let largest: Node[] = [];
  for (const clique of cliquesLargerThan(graph, () => largest.length)) largest = clique;
  return largest;
}

function* cliquesLargerThan<Node extends Name>(graph: Graph<Node>, size: () => number): Generator<Node[], void> {
  if (graph.directed) throw new TypeError("cliques need an undirected graph");
  const sets = graph.nodes.map((node) => new Set(graph.neighbors(node).filter((other) => other !== node)));
  const neighbors: Neighbors<Node> = (node) => sets[graph.indexOf(node)];
  const done = new Set<Node>();

  for (const first of graph.nodes.toSorted((a, b) => neighbors(a).size - neighbors(b).size)) {
    const around = [...neighbors(first)];
    const candidates = around.filter((node) => !done.has(node));
    const excluded = around.filter((node) => done.has(node));
    const stack: Iterator<Branch<Node>, undefined>[] = [[{ clique: [first], candidates, excluded }].values()];
    while (stack.length > 0) {
      const branch = stack[stack.length - 1].next().value;
      if (branch === undefined) stack.pop();
      else if (!canExceed(size(), branch, neighbors)) continue;
      else if (branch.candidates.length > 0) stack.push(extensions(branch, neighbors));
      else if (branch.excluded.length === 0) yield branch.clique;
    }
    done.add(first);
  }
}

/**
 * Colours the candidates greedily, so that no two of a colour are joined. A clique takes at most one of each colour.
 */
function canExceed<Node>(size: number, { clique, candidates }: Branch<Node>, neighbors: Neighbors<Node>): boolean {
  const colors: Node[][] = [];
  for (const node of candidates) {
    if (clique.length + colors.length > size) break;
    const around = neighbors(node);
    const color = colors.find((members) => !members.some((member) => around.has(member)));
    if (color === undefined) colors.push([node]);
    else color.push(node);
  }
  return clique.length + colors.length > size;
}

function* extensions<Node>(branch: Branch<Node>, neighbors: Neighbors<Node>): Generator<Branch<Node>, undefined> {
  // A clique of the pivot's neighbours alone could take the pivot too, so only the other candidates need a branch.
  const aroundPivot = neighbors(pivotOf(branch, neighbors));
  let { candidates, excluded } = branch;
  for (const node of branch.candidates.filter((candidate) => !aroundPivot.has(candidate))) {
    const around = neighbors(node);
    yield {
      clique: [...branch.clique, node],
      candidates: candidates.filter((other) => around.has(other)),
      excluded: excluded.filter((other) => around.has(other)),
    };
    candidates = candidates.filter((other) => other !== node);
    excluded = [...excluded, node];
  }
}

/** The node joined to the most candidates, or the first that leaves one branch at most. */
function pivotOf<Node>({ candidates, excluded }: Branch<Node>, neighbors: Neighbors<Node>): Node {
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
