import { checkedKey } from "./checks.ts";
import type { Route } from "./found.ts";
import { doubled } from "./grow.ts";
import { chooseIndex, type Index, LARGEST_DENSE_SIZE } from "./indexes.ts";
import type { Description, Key } from "./space.ts";

/** The parent of a start, and the result of a step that found no state. */
export const NO_NODE = -1;

/** For a space that is a tree: it knows no key, so every state is new. */
const NO_INDEX: Index = { get: () => undefined, set: () => {} };

/** The states that a search has met, as nodes numbered in order of discovery, each with the move that led to it. */
export class SearchTree<State, Label> {
  size = 0;
  readonly keyOf: (state: State) => Key;
  readonly index: Index;
  /** A typed array when the states are themselves numbers below `size`. */
  states: { [node: number]: State };
  parents: Int32Array;
  private readonly labels: Label[] = [];
  private readonly copy: ((state: State) => State) | undefined;

  constructor(space: Description<State, Label>) {
    this.keyOf = space.tree ? () => 0 : checkedKey(space);
    this.index = space.tree ? NO_INDEX : chooseIndex(space);
    this.copy = space.copy;
    const room = isDense(space) ? Math.max(space.size ?? 0, 1) : 16;
    this.parents = new Int32Array(room);
    this.states = isDense(space) ? (new Int32Array(room) as unknown as State[]) : [];
  }

  nodeOf(state: State): number | undefined {
    if (this.index === NO_INDEX) throw new TypeError("A search with `tree: true` cannot look a state up");
    return this.index.get(this.keyOf(state));
  }

  add(key: Key, state: State, parent: number, label: Label | undefined): number {
    const node = this.size;
    if (node === this.parents.length) this.grow();
    this.replace(node, state, parent, label);
    this.index.set(key, node);
    this.size++;
    return node;
  }

  /** Records a better way to a node that has no children yet. The state changes too: it may be only equivalent. */
  replace(node: number, state: State, parent: number, label: Label | undefined): void {
    this.states[node] = this.copy === undefined ? state : this.copy(state);
    this.parents[node] = parent;
    if (label !== undefined || node < this.labels.length) this.labels[node] = label as Label;
  }

  /** The nodes from `end` back to its start. */
  ancestry(end: number): number[] {
    const nodes: number[] = [];
    for (let node = end; node !== NO_NODE; node = this.parents[node]) nodes.push(node);
    return nodes;
  }

  routeTo(end: number): Route<State, Label> {
    const nodes = this.ancestry(end).reverse();
    return { path: nodes.map((node) => this.states[node]), labels: nodes.slice(1).map((node) => this.labels[node]) };
  }

  private grow(): void {
    this.parents = doubled(this.parents);
    if (this.states instanceof Int32Array) this.states = doubled(this.states);
  }
}

/** Whether the states are their own keys, and few enough for arrays with a place for each. */
export function isDense<State, Label>({ key, size, tree, index }: Description<State, Label>): boolean {
  return key === undefined && index === undefined && !tree && size !== undefined && size <= LARGEST_DENSE_SIZE;
}
