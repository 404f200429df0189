import { checkedEstimate, isPassable } from "./checks.ts";
import { DenseCheapestFirst } from "./dense-cheapest-first.ts";
import { type Engine, NO_NODE } from "./engine.ts";
import { Meter } from "./meter.ts";
import { chooseQueue, type Queue } from "./queues.ts";
import { Search } from "./search.ts";
import { SearchTree } from "./search-tree.ts";
import { asDense, type Description, type Estimated, type Go, type Space, startsOf } from "./space.ts";
import { doubled } from "./typed-arrays.ts";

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
  private visited = new Uint8Array(16);
  /** The node last taken from the queue, and its priority. A range or the limit may have kept it from being visited. */
  private taken = NO_NODE;
  private takenPriority = 0;
  private readonly queue: Queue;
  private readonly space: Description<State, Label>;
  private readonly estimate: ((state: State) => number) | undefined;

  constructor(space: Description<State, Label>, estimate?: (state: State) => number) {
    this.tree = new SearchTree(space);
    this.meter = new Meter(space, () => ({ stored: this.tree.size }));
    // An estimate can move a priority by any amount, which buckets cannot follow.
    this.queue = chooseQueue(estimate === undefined ? space : { queue: space.queue });
    this.space = space;
    this.estimate = estimate;
    for (const start of startsOf(space)) this.offer(start, 0, undefined);
  }

  advance(max: number, stopsAt: (state: State) => boolean): number {
    for (;;) {
      const priority = this.nextPriority();
      if (priority > max || priority === Infinity) return NO_NODE;
      this.meter.countVisit();
      const node = this.taken;
      this.visited[node] = 1;
      this.current = node;
      if (stopsAt(this.tree.stateOf(node))) return node;
    }
  }

  /** Expands the node last visited, if that is still due, and tells the next one's priority: `Infinity` if none. */
  nextPriority(): number {
    const { meter, queue } = this;
    if (meter.expanded < meter.states) {
      this.space.moves(this.tree.stateOf(this.current), this.go);
      meter.expanded++;
    }
    // A node that was queued again at a lower cost has left an entry behind.
    while (this.taken === NO_NODE || this.isVisited(this.taken)) {
      this.takenPriority = queue.leastPriority();
      if (this.takenPriority === Infinity) break;
      this.taken = queue.pop() as number;
    }
    return this.takenPriority;
  }

  isVisited(node: number): boolean {
    return this.visited[node] === 1;
  }

  costOf(node: number): number {
    return this.costs[node];
  }

  private readonly go: Go<State, Label> = (next, cost = 1, label) => {
    if (!isPassable(this.tree.stateOf(this.current), next, cost, this.space.maxCost)) return;
    this.offer(next, this.costs[this.current] + cost, label);
  };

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
      this.visited = doubled(this.visited);
    }
    this.costs[node] = cost;
    this.queue.push(node, cost + rest);
  }
}
