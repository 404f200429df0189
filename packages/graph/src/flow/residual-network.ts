// Dinic's algorithm. Each phase gives the nodes levels, which are their distances from the source over arcs with
// capacity left, and then adds a blocking flow: it saturates every path to a sink that rises one level a step. The
// distance to the sinks grows with each phase, so there are fewer phases than nodes.

import { EDGE_LIST, type Graph, type Name } from "../graph.ts";
import { isWhole, TOLERANCE } from "../rounding.ts";

const NONE = -1;
/** In place of a level. */
const UNREACHED = -1;
const SINK = -2;

/** Edge `id` becomes arc `2 * id` and its reverse `2 * id + 1`, so `arc ^ 1` always undoes `arc`. */
export class ResidualNetwork<Node extends Name> {
  /** What each edge carries, by id. */
  readonly flows: Float64Array;
  readonly #targets: Int32Array;
  /** The capacity that each arc has left. */
  readonly #residuals: Float64Array;
  /** The arcs out of each node, as linked lists. */
  readonly #firstArcs: Int32Array;
  readonly #nextArcs: Int32Array;
  readonly #untriedArcs: Int32Array;
  readonly #levels: Int32Array;
  /** The first `#reachedCount` of these have a level. A phase touches no other node, so a short one is cheap. */
  readonly #reached: Int32Array;
  #reachedCount = 0;
  readonly #path: Int32Array;
  readonly #tolerance: number;

  constructor(graph: Graph<Node>, direction: "forwards" | "backwards") {
    const { tails, heads, weights } = graph[EDGE_LIST];
    const nodeCount = graph.nodes.length;
    this.flows = new Float64Array(weights.length);
    this.#targets = new Int32Array(2 * weights.length);
    this.#residuals = new Float64Array(2 * weights.length);
    this.#firstArcs = new Int32Array(nodeCount).fill(NONE);
    this.#nextArcs = new Int32Array(2 * weights.length);
    this.#untriedArcs = new Int32Array(nodeCount);
    this.#levels = new Int32Array(nodeCount).fill(UNREACHED);
    this.#reached = new Int32Array(nodeCount);
    this.#path = new Int32Array(nodeCount);
    this.#tolerance = weights.every(isWhole) ? 0 : TOLERANCE;

    const [starts, ends] = direction === "forwards" ? [tails, heads] : [heads, tails];
    // From the last edge, so that each list ends up in the order that its edges were added.
    for (let id = weights.length - 1; id >= 0; id--) {
      if (weights[id] < 0) {
        const { from, to, weight } = graph.edge(id);
        throw new RangeError(`the edge from ${from} to ${to} has the negative capacity ${weight}`);
      }
      this.#addArc(2 * id, starts[id], ends[id], weights[id]);
      this.#addArc(2 * id + 1, ends[id], starts[id], graph.directed ? 0 : weights[id]);
    }
  }

  addSink(node: number): void {
    this.#clearLevels();
    this.#levels[node] = SINK;
  }

  /**
   * Adds flow from `source` to the sinks until there is no room for more, or `enough` has been added. Returns the
   * amount, which is `Infinity` if some path has no limit.
   */
  augment(source: number, enough: number): number {
    let added = 0;
    while (added < enough && this.#assignLevels(source)) added += this.#addBlockingFlow(source, enough - added);
    return added;
  }

  /**
   * Once `augment` has run out of room: the nodes that the source still reaches, which are its side of a minimum cut.
   */
  sourceSide(): Int32Array {
    return this.#reached.slice(0, this.#reachedCount);
  }

  #addArc(arc: number, tail: number, head: number, capacity: number): void {
    this.#targets[arc] = head;
    this.#residuals[arc] = capacity;
    this.#nextArcs[arc] = this.#firstArcs[tail];
    this.#firstArcs[tail] = arc;
  }

  #clearLevels(): void {
    for (let index = 0; index < this.#reachedCount; index++) this.#levels[this.#reached[index]] = UNREACHED;
    this.#reachedCount = 0;
  }

  #reach(node: number, level: number): void {
    this.#levels[node] = level;
    this.#untriedArcs[node] = this.#firstArcs[node];
    this.#reached[this.#reachedCount++] = node;
  }

  /** Searches breadth-first as far as the nearest sink, and tells whether there is one. */
  #assignLevels(source: number): boolean {
    const levels = this.#levels;
    this.#clearLevels();
    this.#reach(source, 0);
    for (let index = 0; index < this.#reachedCount; index++) {
      const node = this.#reached[index];
      let isAtSink = false;
      for (let arc = this.#firstArcs[node]; arc !== NONE; arc = this.#nextArcs[arc]) {
        if (this.#residuals[arc] === 0) continue;
        const next = this.#targets[arc];
        if (levels[next] === UNREACHED) this.#reach(next, levels[node] + 1);
        else if (levels[next] === SINK) isAtSink = true;
      }
      if (isAtSink) return true;
    }
    return false;
  }

  /** Searches depth-first, and never retries an arc that was saturated or led nowhere. */
  #addBlockingFlow(source: number, enough: number): number {
    const path = this.#path;
    let added = 0;
    for (let depth = 0; added < enough; ) {
      const node = depth === 0 ? source : this.#targets[path[depth - 1]];
      if (this.#levels[node] === SINK) {
        const amount = this.#bottleneck(depth);
        if (amount === Infinity) return Infinity;
        added += amount;
        depth = this.#send(amount, depth);
        continue;
      }
      const arc = this.#nextRisingArc(node, depth + 1);
      if (arc !== NONE) path[depth++] = arc;
      else if (depth-- === 0) break;
      else this.#levels[node] = UNREACHED;
    }
    return added;
  }

  #nextRisingArc(node: number, nextLevel: number): number {
    let arc = this.#untriedArcs[node];
    for (; arc !== NONE; arc = this.#nextArcs[arc]) {
      const level = this.#levels[this.#targets[arc]];
      if ((level === nextLevel || level === SINK) && this.#residuals[arc] > 0) break;
    }
    this.#untriedArcs[node] = arc;
    return arc;
  }

  #bottleneck(length: number): number {
    let least = Infinity;
    for (let step = 0; step < length; step++) least = Math.min(least, this.#residuals[this.#path[step]]);
    return least;
  }

  /** Sends flow along the path, and returns the place of the first arc that this saturates. */
  #send(amount: number, length: number): number {
    let firstSaturated = length;
    for (let step = length - 1; step >= 0; step--) {
      const arc = this.#path[step];
      this.flows[arc >> 1] += arc & 1 ? -amount : amount;
      this.#residuals[arc ^ 1] += amount;
      this.#residuals[arc] -= amount;
      // A capacity of 0.3 is used up by 0.1 and 0.2, whatever rounding leaves over.
      if (this.#residuals[arc] > this.#tolerance * Math.max(amount, Math.abs(this.flows[arc >> 1]))) continue;
      this.#residuals[arc] = 0;
      firstSaturated = step;
    }
    return firstSaturated;
  }
}
