import { describe } from "../errors.ts";
import { floats, grown, integers } from "../storage/typed-arrays.ts";
import { NO_NODE, type Tree } from "./engine.ts";

const NO_MOVE = 0;

/** Tells whether a recorded move counts. `total` is the cost with which it was recorded. */
export type MoveFilter = (source: number, target: number, total: number) => boolean;

export interface PathCounts {
  /** The nodes from which a goal can be reached, the goals first. */
  readonly useful: number[];
  /** The number of paths from a start to a goal. */
  readonly total: bigint;
}

/**
 * Records the moves between a search's nodes. The moves into each node form a linked list, so that paths can be
 * followed backwards from the goals.
 */
export class MoveList {
  #lastInto = integers(16);
  #earlier = integers(32);
  #sources = integers(32);
  #totals = floats(32);
  #size = 1;

  add(source: number, target: number, total = 0): void {
    const move = this.#size++;
    if (move === this.#sources.length) {
      this.#earlier = grown(this.#earlier);
      this.#sources = grown(this.#sources);
      this.#totals = grown(this.#totals);
    }
    while (target >= this.#lastInto.length) this.#lastInto = grown(this.#lastInto);
    this.#sources[move] = source;
    this.#totals[move] = total;
    this.#earlier[move] = this.#lastInto[target];
    this.#lastInto[target] = move;
  }

  /**
   * Counts the paths by Kahn's algorithm, backwards from the goals. A node's count is final once the counts of all its
   * successors that lead to a goal have been added to it. That never happens to a node on or before a loop, and then
   * this throws. No recorded move may leave a goal.
   */
  countPaths<State, Label>(
    tree: Tree<State, Label> & { size: number },
    goals: readonly number[],
    counts: MoveFilter = () => true,
  ): PathCounts {
    const movesLeft = integers(tree.size);
    const useful = [...goals];
    for (const node of useful) {
      for (let move = this.#firstInto(node); move !== NO_MOVE; move = this.#earlier[move]) {
        const source = this.#sources[move];
        if (!counts(source, node, this.#totals[move])) this.#sources[move] = NO_NODE;
        else if (movesLeft[source]++ === 0) useful.push(source);
      }
    }

    const paths = new Array<bigint | undefined>(tree.size);
    for (const goal of goals) paths[goal] = 1n;
    const finished = [...goals];
    for (const node of finished) {
      const fromHere = paths[node] as bigint;
      for (let move = this.#firstInto(node); move !== NO_MOVE; move = this.#earlier[move]) {
        const source = this.#sources[move];
        if (source === NO_NODE) continue;
        const soFar = paths[source];
        paths[source] = soFar === undefined ? fromHere : soFar + fromHere;
        if (--movesLeft[source] === 0) finished.push(source);
      }
    }

    let total = 0n;
    for (let start = 0; start < tree.size && tree.parentOf(start) === NO_NODE; start++) {
      if (movesLeft[start] > 0) {
        throw new RangeError(`The paths from ${describe(tree.stateOf(start))} are endless: a loop lies before a goal`);
      }
      total += paths[start] ?? 0n;
    }
    return { useful, total };
  }

  #firstInto(node: number): number {
    return node < this.#lastInto.length ? this.#lastInto[node] : NO_MOVE;
  }
}
