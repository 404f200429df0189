/** A graph's edges by id, with each node given by its index. An edge runs from its tail to its head. */
export interface EdgeList {
  readonly tails: readonly number[];
  readonly heads: readonly number[];
  readonly weights: readonly number[];
}

/**
 * A graph in flat arrays, where nodes go by their index in `graph.nodes`. An arc is one direction of an edge, and those
 * that leave node `n` are numbered from `firstArc[n]` up to, but not including, `firstArc[n + 1]`.
 */
export interface Adjacency {
  readonly firstArc: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Float64Array;
  readonly edgeIds: Int32Array;
}

/** A counting sort of the arcs by the node that they leave. An undirected loop is one arc. */
export function buildAdjacency(nodeCount: number, edges: EdgeList, directed: boolean): Adjacency {
  const { tails, heads } = edges;
  const firstArc = new Int32Array(nodeCount + 1);
  for (let id = 0; id < tails.length; id++) {
    firstArc[tails[id] + 1]++;
    if (!directed && tails[id] !== heads[id]) firstArc[heads[id] + 1]++;
  }
  for (let node = 0; node < nodeCount; node++) firstArc[node + 1] += firstArc[node];

  const targets = new Int32Array(firstArc[nodeCount]);
  const weights = new Float64Array(firstArc[nodeCount]);
  const edgeIds = new Int32Array(firstArc[nodeCount]);
  const nextArc = firstArc.slice();
  function addArc(tail: number, head: number, id: number): void {
    const arc = nextArc[tail]++;
    targets[arc] = head;
    weights[arc] = edges.weights[id];
    edgeIds[arc] = id;
  }
  for (let id = 0; id < tails.length; id++) {
    addArc(tails[id], heads[id], id);
    if (!directed && tails[id] !== heads[id]) addArc(heads[id], tails[id], id);
  }
  return { firstArc, targets, weights, edgeIds };
}
