import { checkedKey } from "./checks.ts";
import { Column } from "./column.ts";
import type { Tree } from "./engine.ts";
import { chooseIndex, type Index } from "./indexes.ts";
import type { Description, Key } from "./space.ts";
import { doubled } from "./typed-arrays.ts";

/** For a space that is a tree: it knows no key, so every state is new. */
const NO_INDEX: Index = { get: () => undefined, set: () => {} };

/** A tree for states of any kind, its nodes numbered in order of discovery. */
export class SearchTree<State, Label> implements Tree<State, Label> {
  readonly keyOf: (state: State) => Key;
  readonly index: Index;
  size = 0;
  private readonly states = new Column<State>();
  private parents = new Int32Array(16);
  private labels: Column<Label | undefined> | undefined;
  private readonly copy: ((state: State) => State) | undefined;

  constructor(space: Description<State, Label>) {
    this.keyOf = space.tree ? () => 0 : checkedKey(space);
    this.index = space.tree ? NO_INDEX : chooseIndex(space);
    this.copy = space.copy;
  }

  nodeOf(state: State): number | undefined {
    if (this.index === NO_INDEX) throw new TypeError("A search with `tree: true` cannot look a state up");
    return this.index.get(this.keyOf(state));
  }

  stateOf(node: number): State {
    return this.states.get(node) as State;
  }

  parentOf(node: number): number {
    return this.parents[node];
  }

  labelOf(node: number): Label | undefined {
    return this.labels?.get(node);
  }

  add(key: Key, state: State, parent: number, label: Label | undefined): number {
    const node = this.size;
    if (node === this.parents.length) this.parents = doubled(this.parents);
    this.replace(node, state, parent, label);
    this.index.set(key, node);
    return this.size++;
  }

  /** Records a better way to a node that has no children yet. The state changes too: it may be only equivalent. */
  replace(node: number, state: State, parent: number, label: Label | undefined): void {
    this.states.set(node, this.copy === undefined ? state : this.copy(state));
    this.parents[node] = parent;
    if (label !== undefined) this.labels ??= new Column();
    this.labels?.set(node, label);
  }
}
