import { NO_NODE, type Tree } from "./engine.ts";
import { describe } from "./errors.ts";

const NO_MOVE = -1;

/** Moves between a search's nodes, kept to be read backwards from the goals. No move may leave a goal. */
export class MoveList {
  private readonly sources: number[] = [];
  private readonly targets: number[] = [];

  add(source: number, target: number): void {
    this.sources.push(source);
    this.targets.push(target);
  }

  /**
   * For each node, the number of paths from it to a goal: `undefined` where a loop on the way makes them endless.
   * A node's count is final once all its useful moves have been added in, which never happens on or before a loop.
   */
  countPathsTo(goals: readonly number[], nodeCount: number): (bigint | undefined)[] {
    const forEachSource = this.reversed(nodeCount);
    const movesLeft = new Int32Array(nodeCount);
    const useful = [...goals];
    for (const node of useful) {
      forEachSource(node, (source) => {
        if (movesLeft[source]++ === 0) useful.push(source);
      });
    }

    const counts = new Array<bigint>(nodeCount).fill(0n);
    for (const goal of goals) counts[goal] = 1n;
    const finished = [...goals];
    for (const node of finished) {
      forEachSource(node, (source) => {
        counts[source] += counts[node];
        if (--movesLeft[source] === 0) finished.push(source);
      });
    }
    return counts.map((count, node) => (movesLeft[node] === 0 ? count : undefined));
  }

  /** Links the moves into each node in a list. */
  private reversed(nodeCount: number): (node: number, visit: (source: number) => void) => void {
    const lastInto = new Int32Array(nodeCount).fill(NO_MOVE);
    const earlier = new Int32Array(this.targets.length);
    this.targets.forEach((target, move) => {
      earlier[move] = lastInto[target];
      lastInto[target] = move;
    });
    return (node, visit) => {
      for (let move = lastInto[node]; move !== NO_MOVE; move = earlier[move]) visit(this.sources[move]);
    };
  }
}

/** Adds up the counts of the starts, which are a tree's first nodes. */
export function totalPaths<State, Label>(tree: Tree<State, Label>, counts: (bigint | undefined)[]): bigint {
  let total = 0n;
  for (let start = 0; start < counts.length && tree.parentOf(start) === NO_NODE; start++) {
    const count = counts[start];
    if (count === undefined) {
      throw new RangeError(`The paths from ${describe(tree.stateOf(start))} are endless: a loop lies before a goal`);
    }
    total += count;
  }
  return total;
}
