import { checkedEstimate, isPassable } from "./checks.ts";
import { DenseCheapestFirst } from "./dense-cheapest-first.ts";
import { type Engine, NO_NODE } from "./engine.ts";
import { doubled } from "./grow.ts";
import { Meter } from "./meter.ts";
import { chooseQueue, type Queue } from "./queues.ts";
import { Search } from "./search.ts";
import { SearchTree } from "./search-tree.ts";
import { asDense, type Description, type Estimated, type Go, type Moves, oneOrMany, type Space } from "./space.ts";

/** Dijkstra's algorithm: visits states in order of the least total cost. */
export function cheapestFirst<State, Label = unknown>(space: Space<State, Label>): Search<State, Label> {
  const dense = asDense<State, Label>(space);
  return new Search(dense ? (new DenseCheapestFirst(dense) as never) : new CheapestFirst<State, Label>(space));
}

/**
 * Visits states in order of cost plus `estimate`, which is also what a range's `max` bounds. The first goal is a
 * cheapest one if the estimate is never too high. Where it drops by more than a move costs, a state may come twice.
 */
export function aStar<State, Label = unknown>(space: Space<State, Label> & Estimated<State>): Search<State, Label> {
  return new Search(new CheapestFirst<State, Label>(space, space.estimate));
}

export class CheapestFirst<State, Label> implements Engine<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly meter: Meter;
  current = NO_NODE;
  private costs = new Float64Array(16);
  /** For a visited node, its depth plus one; 0 for a node that still waits. */
  private levels = new Int32Array(16);
  private isExpansionDue = false;
  private readonly queue: Queue;
  private readonly estimate: ((state: State) => number) | undefined;
  private readonly moves: Moves<State, Label>;
  private readonly go: Go<State, Label>;

  constructor(space: Description<State, Label>, estimate?: (state: State) => number) {
    const { maxCost } = space;
    const tree = new SearchTree(space);
    this.tree = tree;
    this.meter = new Meter(space, () => ({ stored: tree.size }));
    // An estimate can move a priority by any amount, which buckets cannot follow.
    this.queue = chooseQueue(estimate === undefined ? space : { queue: space.queue });
    this.estimate = estimate;
    this.moves = space.moves;
    this.go = (next, cost = 1, label) => {
      const { current } = this;
      if (isPassable(tree.states[current], next, cost, maxCost)) this.offer(next, this.costs[current] + cost, label);
    };
    for (const start of oneOrMany("start", space.start, space.starts)) this.offer(start, 0, undefined);
  }

  advance(max: number, stopsAt?: (state: State) => boolean): number {
    for (;;) {
      const priority = this.nextPriority();
      if (priority > max || priority === Infinity) return NO_NODE;
      this.meter.countVisit();
      const node = this.queue.pop() as number;
      const parent = this.tree.parentOf(node);
      this.levels[node] = parent === NO_NODE ? 1 : this.levels[parent] + 1;
      this.current = node;
      this.isExpansionDue = true;
      if (stopsAt === undefined || stopsAt(this.tree.stateOf(node))) return node;
    }
  }

  /** The priority of the next node to visit; `Infinity` if there is none. */
  nextPriority(): number {
    const { queue } = this;
    this.expandCurrent();
    // A node that was queued again at a lower cost has left an entry behind.
    for (let node = queue.peek(); node !== undefined && this.isVisited(node); node = queue.peek()) queue.pop();
    return queue.leastPriority();
  }

  isVisited(node: number): boolean {
    return this.levels[node] !== 0;
  }

  costOf(node: number): number {
    return this.costs[node];
  }

  depthOf(node: number): number {
    return this.levels[node] - 1;
  }

  private expandCurrent(): void {
    if (!this.isExpansionDue) return;
    this.moves(this.tree.states[this.current], this.go);
    this.meter.expanded++;
    this.isExpansionDue = false;
  }

  private offer(state: State, cost: number, label: Label | undefined): void {
    const { tree } = this;
    const key = tree.keyOf(state);
    let node = tree.index.get(key);
    if (node !== undefined && this.costs[node] <= cost) return;
    const rest = this.estimate === undefined ? 0 : checkedEstimate(this.estimate, state);
    if (rest === Infinity) return;
    // A visited node never changes, because paths run through it. A cheaper way there gets a node of its own.
    if (node === undefined || this.isVisited(node)) node = tree.add(key, state, this.current, label);
    else tree.replace(node, state, this.current, label);
    if (node === this.costs.length) {
      this.costs = doubled(this.costs);
      this.levels = doubled(this.levels);
    }
    this.costs[node] = cost;
    this.queue.push(node, cost + rest);
  }
}
