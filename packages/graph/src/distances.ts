import type { Graph, Name } from "./graph.ts";
import { expectAtMost, MAX_ALL_PAIRS_NODES } from "./limits.ts";
import { exactTotal, isWhole, TOLERANCE } from "./rounding.ts";

export interface Distances<Node> {
  /** The weight of the lightest path, or `undefined` if there is none. */
  between(from: Node, to: Node): number | undefined;
  /** That path, with both ends. */
  path(from: Node, to: Node): Node[] | undefined;
}

/** The lightest path so far between each pair of nodes, at `from * count + to`. */
interface Tables {
  distances: Float64Array;
  /** How far rounding may have moved the distance: 0 for a path of whole weights. */
  errors: Float32Array;
  firstHops: Uint16Array;
}

/**
 * The lightest paths between all nodes, by the Floyd–Warshall algorithm, in time cubic in the nodes.
 * Weights may be negative, but a cycle of negative weight throws.
 */
export function allPairsDistances<Node extends Name>(graph: Graph<Node>): Distances<Node> {
  const nodes = [...graph.nodes];
  const count = nodes.length;
  expectAtMost(MAX_ALL_PAIRS_NODES, count, "a table of all distances");
  const distances = weightMatrix(graph, 1);
  const firstHops = new Uint16Array(count * count).map((_, pair) => pair % count);
  for (let node = 0; node < count; node++) distances[node * count + node] = Math.min(0, distances[node * count + node]);
  const errors = new Float32Array(count * count).map((_, pair) =>
    isWhole(distances[pair]) ? 0 : TOLERANCE * Math.abs(distances[pair]),
  );

  for (let via = 0; via < count; via++) {
    if (distances[via * count + via] < 0) throw new RangeError(`${nodes[via]} is on a cycle of negative weight`);
    allowPathsThrough(via, count, { distances, errors, firstHops });
  }

  function between(from: Node, to: Node): number | undefined {
    const row = graph.indexOf(from);
    const column = graph.indexOf(to);
    if (row >= count || column >= count) throw new RangeError(`${from} or ${to} was added after the table was made`);
    const distance = distances[row * count + column];
    return distance === Infinity ? undefined : exactTotal(distance);
  }

  function path(from: Node, to: Node): Node[] | undefined {
    if (between(from, to) === undefined) return undefined;
    const end = graph.indexOf(to);
    const indexes = [graph.indexOf(from)];
    for (const node of indexes) if (node !== end) indexes.push(firstHops[node * count + end]);
    return indexes.map((node) => nodes[node]);
  }

  return { between, path };
}

function allowPathsThrough(via: number, count: number, { distances, errors, firstHops }: Tables): void {
  const viaRow = via * count;
  for (let row = 0; row < distances.length; row += count) {
    const toVia = distances[row + via];
    if (toVia === Infinity) continue;
    for (let to = 0; to < count; to++) {
      const distance = toVia + distances[viaRow + to];
      if (!(distance < distances[row + to])) continue;
      // A gain that rounding could explain is a tie. Taking it would make a cycle of weight zero look negative.
      const inherited = errors[row + via] + errors[viaRow + to];
      const error = inherited === 0 ? 0 : inherited + Number.EPSILON * Math.abs(distance);
      if (distances[row + to] - distance <= error + errors[row + to] && distances[row + to] !== Infinity) continue;
      distances[row + to] = distance;
      errors[row + to] = error;
      firstHops[row + to] = firstHops[row + via];
    }
  }
}

/** The least `sign * weight` of the edges from each node to each other, row by row; `Infinity` where there are none. */
export function weightMatrix<Node extends Name>(graph: Graph<Node>, sign: 1 | -1): Float64Array {
  const { firstArc, targets, weights } = graph.adjacency();
  const count = graph.nodes.length;
  const matrix = new Float64Array(count * count).fill(Infinity);
  for (let node = 0; node < count; node++) {
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      const pair = node * count + targets[arc];
      matrix[pair] = Math.min(matrix[pair], sign * weights[arc]);
    }
  }
  return matrix;
}
