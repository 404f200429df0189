// Dijkstra's algorithm and A*, for states of any kind. Nodes wait in a priority queue, and the one with the least
// priority is visited next. A priority is the cost from a start, plus the estimate in A*. No move has a negative cost,
// so without an estimate a node's cost is final when it is visited.
//
// When a cheaper path to a waiting node is found, the node is queued again, and its old entry is skipped later. In A*,
// a cheaper path may also reach a node that was already visited. That state then gets a second node.

import { checkedEstimate, checkIsNoMove, isAllowedCost } from "../checks.ts";
import type { Description, Go } from "../space.ts";
import { chooseQueue } from "../storage/choose-queue.ts";
import type { Queue } from "../storage/queue.ts";
import { floats, grown, integers } from "../storage/typed-arrays.ts";
import { type Engine, isBeyond, NO_NODE } from "./engine.ts";
import { Meter } from "./meter.ts";
import { checkEstimateOnPath, checkExactCost, isClearlyAbove } from "./result-checks.ts";
import { SearchTree } from "./search-tree.ts";

export class CheapestFirst<State, Label> implements Engine<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly meter: Meter;
  current = NO_NODE;
  #costs = floats(16);
  /** Holds one bit for each node, which is set when the node is visited. */
  #visited = integers(2);
  /** The node last taken from the queue, and its priority. A range or the limit may have kept it from being visited. */
  #taken = NO_NODE;
  #takenPriority = 0;
  #highestPriority = 0;
  readonly #queue: Queue;
  readonly #space: Description<State, Label>;
  readonly #maxCost: number | undefined;
  readonly #estimate: ((state: State) => number) | undefined;

  constructor(space: Description<State, Label>, starts: readonly State[], estimate?: (state: State) => number) {
    this.tree = new SearchTree(space);
    this.meter = new Meter(space, () => ({ stored: this.tree.size }));
    // An estimate can change a priority by more than `maxCost`.
    this.#queue = chooseQueue(estimate === undefined ? space : { queue: space.queue });
    this.#space = space;
    this.#maxCost = space.maxCost;
    this.#estimate = estimate;
    for (const start of starts) this.#offer(start, 0, undefined);
  }

  advance(max: number, stopsAt?: (state: State) => boolean): number {
    for (;;) {
      const priority = this.nextPriority();
      const node = this.#taken;
      if (priority === Infinity || (priority > max && isBeyond(this.tree, node, priority, max))) return NO_NODE;
      if (priority > this.#highestPriority) this.#highestPriority = priority;
      if (priority > Number.MAX_SAFE_INTEGER) checkExactCost(this.tree.stateOf(node), this.#costs[node]);
      this.meter.countVisit();
      this.#visited[node >>> 5] |= 1 << node;
      this.current = node;
      if (stopsAt === undefined || stopsAt(this.tree.stateOf(node))) return node;
    }
  }

  /**
   * Expands the node last visited, unless that is done already. Returns the next node's priority, or `Infinity` if no
   * node is waiting.
   */
  nextPriority(): number {
    const { meter, tree } = this;
    if (meter.expanded < meter.states) {
      tree.checkUnchanged(this.current);
      this.#space.moves(tree.stateOf(this.current), this.#go);
      meter.expanded++;
    }
    // A node that was queued again at a lower cost has left an entry behind.
    while (this.#taken === NO_NODE || this.isVisited(this.#taken)) {
      this.#takenPriority = this.#queue.leastPriority();
      if (this.#takenPriority === Infinity) break;
      this.#taken = this.#queue.pop() as number;
    }
    return this.#takenPriority;
  }

  /**
   * Throws if an estimate on the path to the goal was too high. Such an estimate gave its node a priority above the
   * goal's cost, so the path is walked only if the search has seen such a priority.
   */
  checkEstimates(goal: number): void {
    const total = this.#costs[goal];
    if (this.#estimate === undefined || !isClearlyAbove(this.#highestPriority, total)) return;
    for (let node = goal; node !== NO_NODE; node = this.tree.parentOf(node)) {
      const state = this.tree.stateOf(node);
      checkEstimateOnPath(state, this.#estimate(state), this.#costs[node], total);
    }
  }

  /**
   * Keeps the search out of a state that it has not met yet. The state gets the cost 0, which no move can improve on.
   */
  exclude(state: State): void {
    const node = this.tree.store.add(state);
    this.#attach(node, state, undefined);
    this.#costs[node] = 0;
  }

  isVisited(node: number): boolean {
    return (this.#visited[node >>> 5] & (1 << node)) !== 0;
  }

  costOf(node: number): number {
    return this.#costs[node];
  }

  readonly #go: Go<State, Label> = (next, cost, label) => {
    this.receive(next, cost, label);
  };

  /** Handles one call of `go`. Returns the node that the move leads to, or `NO_NODE` if its cost is infinite. */
  receive(next: State, cost = 1, label?: Label): number {
    if (isAllowedCost(cost, this.#maxCost)) return this.#offer(next, this.#costs[this.current] + cost, label);
    checkIsNoMove(this.tree.stateOf(this.current), next, cost, this.#maxCost);
    return NO_NODE;
  }

  #offer(state: State, cost: number, label: Label | undefined): number {
    const node = this.tree.store.add(state);
    return node < this.tree.size && this.#costs[node] <= cost ? node : this.#improve(node, state, cost, label);
  }

  #improve(known: number, state: State, cost: number, label: Label | undefined): number {
    const { tree } = this;
    let node = known;
    if (node < tree.size && this.isVisited(node)) {
      if (!isBeyond(tree, node, this.#costs[node], cost)) return node;
      // A visited node never changes, because paths run through it. A cheaper way there gets a node of its own.
      node = tree.store.renumber(state);
    }
    this.#attach(node, state, label);
    let rest = 0;
    if (this.#estimate !== undefined) {
      // If the estimate throws, the node counts as not reached.
      this.#costs[node] = Infinity;
      rest = checkedEstimate(this.#estimate, state);
    }
    this.#costs[node] = cost;
    if (rest !== Infinity) this.#queue.push(node, cost + rest);
    return node;
  }

  #attach(node: number, state: State, label: Label | undefined): void {
    if (node === this.#costs.length) this.#costs = grown(this.#costs);
    if (node === 32 * this.#visited.length) this.#visited = grown(this.#visited);
    this.tree.attach(node, state, this.current, label);
  }
}
