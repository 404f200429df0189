// Where a breadth-first search puts the states it meets. Nodes are numbered in order of discovery, so they are its queue.

import { checkedKey, isPassable } from "./checks.ts";
import { NO_NODE, type Tree } from "./engine.ts";
import { DenseIndex } from "./indexes.ts";
import { SearchTree } from "./search-tree.ts";
import type { DenseDescription, Description, Key } from "./space.ts";

export interface Discoveries<State, Label> {
  readonly tree: Tree<State, Label>;
  readonly states: ArrayLike<State>;
  readonly size: number;
  /** The node to which `receive` attaches new states. */
  current: number;
  /** Adds a state, unless its key is known. */
  receive(next: State, cost?: number, label?: Label): void;
}

export class GeneralDiscoveries<State, Label> implements Discoveries<State, Label> {
  readonly tree: SearchTree<State, Label>;
  readonly states: State[];
  size = 0;
  current = NO_NODE;
  private readonly maxCost: number | undefined;

  constructor(space: Description<State, Label>) {
    this.tree = new SearchTree(space);
    this.states = this.tree.states;
    this.maxCost = space.maxCost;
  }

  receive(next: State, cost?: number, label?: Label): void {
    const { tree } = this;
    if (cost !== undefined && !isPassable(this.states[this.current], next, cost, this.maxCost)) return;
    const key = tree.keyOf(next);
    if (tree.index.get(key) === undefined) this.size = tree.add(key, next, this.current, label) + 1;
  }
}

/** For states that are whole numbers below `size`: three arrays that never grow, and a `receive` small enough to inline. */
export class DenseDiscoveries<Label> implements Discoveries<number, Label>, Tree<number, Label> {
  readonly tree: Tree<number, Label> = this;
  readonly keyOf: (state: number) => Key;
  // `declare` spares these a first value of `undefined`, after which V8 would check their type at every use.
  declare readonly states: Int32Array;
  declare private readonly parents: Int32Array;
  declare private readonly seen: Uint8Array;
  size = 0;
  current = NO_NODE;
  private readonly labels: Label[] = [];
  private readonly maxCost: number | undefined;
  /** Most searches never look a state up, so the first `indexed` nodes are entered here only when one does. */
  private index: DenseIndex | undefined;
  private indexed = 0;

  constructor(space: DenseDescription<Label>) {
    this.keyOf = checkedKey(space);
    const { size } = space;
    // One block, which the allocator is likelier to reuse for the next search than three.
    const memory = new ArrayBuffer(9 * size);
    this.states = new Int32Array(memory, 0, size);
    this.parents = new Int32Array(memory, 4 * size, size);
    this.seen = new Uint8Array(memory, 8 * size, size);
    this.maxCost = space.maxCost;
  }

  /** A key outside the array reads as `undefined`, so one test also sends every bad state to the checks. */
  receive(next: number, cost?: number, label?: Label): void {
    const mark = typeof next === "number" && cost === undefined && label === undefined ? this.seen[next] : undefined;
    if (mark === 0) this.add(next);
    else if (mark !== 1) this.checkAndAdd(next, cost, label);
  }

  nodeOf(state: number): number | undefined {
    this.index ??= new DenseIndex(this.seen.length);
    for (; this.indexed < this.size; this.indexed++) this.index.set(this.states[this.indexed], this.indexed);
    return this.index.get(this.keyOf(state) as number);
  }

  stateOf(node: number): number {
    return this.states[node];
  }

  parentOf(node: number): number {
    return this.parents[node];
  }

  labelOf(node: number): Label | undefined {
    return this.labels[node];
  }

  private add(state: number): void {
    const node = this.size++;
    this.seen[state] = 1;
    this.states[node] = state;
    this.parents[node] = this.current;
  }

  private checkAndAdd(state: number, cost: number | undefined, label: Label | undefined): void {
    if (cost !== undefined && !isPassable(this.states[this.current], state, cost, this.maxCost)) return;
    if (this.seen[this.keyOf(state) as number] === 1) return;
    if (label !== undefined) this.labels[this.size] = label;
    this.add(state);
  }
}
