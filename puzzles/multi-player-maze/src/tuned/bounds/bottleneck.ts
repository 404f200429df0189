// If players could walk through each other, the answer would be the least `limit` for which starts and goals can be
// paired with no pair further apart. That is a lower bound, and on open maps it is nearly always the answer.
//
// Starts are paired one by one, on the grid itself and with no table of distances. A search walks up to `limit` steps
// from the new start. Where it meets a goal that is taken, that goal's partner could give it up, so the search walks on
// from the partner's start with a fresh allowance. Once it reaches a free goal, every start along the chain
// moves over. If it runs out of cells, the starts it met have too few goals within the limit, so the limit must rise.
//
// The walk of each pair is kept as its trail, since most players can really go that way.

import type { Cell } from "@switchback/grid";
import type { MemoryBudget } from "@switchback/puzzle";
import { type Maze, sidesOf } from "../../maze.ts";
import { BucketQueue, EMPTY } from "../storage/bucket-queue.ts";
import { type FreeGoals, UNREACHED } from "../storage/free-goals.ts";

/** The cells from a goal back to the start that is paired with it. */
export type Trail = readonly Cell[];

/** Cell 0 is in the border, so it can stand for no cell. */
const NONE = 0;

/** In the units of `FreeGoals.noteWork`. */
const WORK_PER_CELL = 10;
const BYTES_PER_TRAIL_CELL = 8;

/** A place in the search tree, where three integers are. The parent of a partner's start is the goal that it gives up. */
type Node = number;
const NO_NODE = -1;
const CELL = 0;
const STEPS = 1;
const PARENT = 2;
const FIELDS = 3;

/** `nearestFirst` are the starts that are no goals. This takes every free goal. */
export function bottleneckPairing(
  maze: Maze,
  nearestFirst: readonly Cell[],
  free: FreeGoals,
  memory: MemoryBudget,
): { bound: number; trails: Trail[] } {
  const bottleneck = new Bottleneck(maze, free, memory);
  for (const start of maze.starts) if (free.toAnyGoal[start] === 0) bottleneck.assign([start]);
  // The farthest start raises the limit soonest, and under a high limit the others find goals without displacing anyone.
  for (const start of nearestFirst.toReversed()) bottleneck.pair(start);
  return { bound: bottleneck.limit, trails: [...bottleneck.trails.values()] };
}

class Bottleneck {
  /** The starts paired so far cannot be paired within less. */
  limit = 0;
  /** By their goals. */
  readonly trails = new Map<Cell, Trail>();
  readonly #free: FreeGoals;
  readonly #memory: MemoryBudget;
  readonly #sides: Int32Array;
  readonly #partnerOf: Int32Array;

  // The search under way.
  readonly #queue: BucketQueue;
  /** The fewest steps to each cell from any start met so far. A wall has fewer than none, so no walk improves on it. */
  readonly #steps: Int32Array;
  #tree: Int32Array;
  #treeEnd = 0;
  /** The nodes at which the limit stopped a walk. */
  #stopped: Node[] = [];

  constructor({ grid }: Maze, free: FreeGoals, memory: MemoryBudget) {
    this.#free = free;
    this.#memory = memory;
    this.#sides = Int32Array.from(sidesOf(grid));
    this.#partnerOf = memory.integers(grid.size);
    this.#queue = new BucketQueue(memory);
    this.#steps = memory.integers(grid.size);
    this.#tree = memory.integers(256 * FIELDS);
    this.#steps.set(free.unmeasured);
  }

  /** Pairs the ends of a trail, whose goal is not among the free ones. */
  assign(trail: Trail): void {
    const [goal] = trail;
    this.#memory.release(BYTES_PER_TRAIL_CELL * (this.trails.get(goal)?.length ?? 0));
    this.#memory.claim(BYTES_PER_TRAIL_CELL * trail.length);
    this.trails.set(goal, trail);
    this.#partnerOf[goal] = trail[trail.length - 1];
  }

  /** Finds a goal for one more start, raising the limit no more than it must. */
  pair(newcomer: Cell): void {
    const end = this.#searchFrom(newcomer);
    const tree = this.#tree;
    this.#free.take(tree[end + CELL]);
    const trail: Cell[] = [];
    for (let node = end; node !== NO_NODE; node = tree[node + PARENT]) {
      trail.push(tree[node + CELL]);
      if (tree[node + STEPS] === 0) this.assign(trail.splice(0));
    }
    this.#forgetSearch();
    // Ties then go the other way, which spreads a crowd's trails.
    this.#sides.reverse();
  }

  /** Returns the node on a free goal. */
  #searchFrom(newcomer: Cell): Node {
    this.#reach(newcomer, 0, NO_NODE);
    for (;;) {
      const node = this.#queue.pop();
      if (node === EMPTY) {
        this.#raiseLimit();
        continue;
      }
      const cell = this.#tree[node + CELL];
      const steps = this.#tree[node + STEPS];
      if (steps > this.#steps[cell]) continue;
      if (this.#free.isFree[cell] === 1) return node;
      this.#expand(node, cell, steps);
    }
  }

  #expand(node: Node, cell: Cell, steps: number): void {
    const fewest = this.#steps;
    this.#free.noteWork(cell, WORK_PER_CELL);
    const partner = this.#partnerOf[cell];
    if (partner !== NONE && fewest[partner] > 0) this.#reach(partner, 0, node);
    if (steps === this.limit) {
      this.#stopped.push(node);
      return;
    }
    for (let side = 0; side < 4; side++) {
      const next = cell + this.#sides[side];
      if (steps + 1 < fewest[next]) this.#reach(next, steps + 1, node);
    }
  }

  #reach(cell: Cell, steps: number, parent: Node): void {
    const node = this.#treeEnd;
    this.#treeEnd += FIELDS;
    if (node === this.#tree.length) this.#tree = this.#memory.enlarged(this.#tree, this.#treeEnd);
    this.#tree[node + CELL] = cell;
    this.#tree[node + STEPS] = steps;
    this.#tree[node + PARENT] = parent;
    this.#steps[cell] = steps;
    this.#queue.push(node, steps + this.#free.distance[cell]);
  }

  #raiseLimit(): void {
    for (const node of this.#stopped) this.#queue.push(node, this.limit + this.#free.distance[this.#tree[node + CELL]]);
    this.#stopped = [];
    this.limit++;
  }

  #forgetSearch(): void {
    for (let node = 0; node < this.#treeEnd; node += FIELDS) this.#steps[this.#tree[node + CELL]] = UNREACHED;
    this.#treeEnd = 0;
    this.#stopped = [];
    this.#queue.clear();
  }
}
