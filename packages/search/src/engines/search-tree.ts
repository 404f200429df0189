import type { Description } from "../space.ts";
import { Column } from "../storage/column.ts";
import { grown, integers } from "../storage/typed-arrays.ts";
import { chooseStore } from "../values/choose-store.ts";
import type { Store } from "../values/store.ts";
import { Depths } from "./depths.ts";
import type { Tree } from "./engine.ts";

/**
 * Records how a search reached each state. The store gives a state its node, in order of discovery, and this class
 * keeps each node's parent and the label of the move from it. With a `key`, it also keeps the states themselves.
 */
export class SearchTree<State, Label> implements Tree<State, Label> {
  size = 0;
  readonly store: Store<State>;
  #kept: Column<State> | undefined;
  #parents = integers(16);
  #labels: Column<Label> | undefined;
  #depths: Depths | undefined;

  constructor(space: Description<State, Label>) {
    this.store = chooseStore(space);
  }

  get depths(): Depths {
    this.#depths ??= new Depths(this);
    return this.#depths;
  }

  nodeOf(state: State): number {
    return this.store.find(state);
  }

  stateOf(node: number): State {
    return this.store.stateOf(node, this.#kept?.get(node));
  }

  checkUnchanged(node: number): void {
    if (this.#kept !== undefined) this.store.checkUnchanged(node, this.#kept.get(node));
  }

  parentOf(node: number): number {
    return this.#parents[node];
  }

  labelOf(node: number): Label | undefined {
    return this.#labels?.get(node);
  }

  /** Records the move that leads to a new node, or a cheaper move to a node that has no children yet. */
  attach(node: number, state: State, parent: number, label: Label | undefined): void {
    if (node === this.size && this.size++ === this.#parents.length) this.#parents = grown(this.#parents);
    this.#parents[node] = parent;
    if (label !== undefined) this.#labels ??= new Column();
    this.#labels?.set(node, label);
    // The state is replaced too, since the earlier one may be only equivalent.
    const kept = this.store.keep(state);
    if (kept !== undefined) this.#kept ??= new Column();
    this.#kept?.set(node, kept);
  }
}
