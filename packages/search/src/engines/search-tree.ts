import { checkKeyIsDefined } from "../checks.ts";
import type { Description } from "../space.ts";
import { Column } from "../storage/column.ts";
import { doubled, integers } from "../storage/typed-arrays.ts";
import { ValueTable } from "../values/value-table.ts";
import { chooseNumbering, type Numbering } from "./choose-storage.ts";
import { Depths } from "./depths.ts";
import type { Tree } from "./engine.ts";
import type { Keys } from "./keys.ts";

/** A tree for states of any kind, its nodes numbered in order of discovery. */
export class SearchTree<State, Label> implements Tree<State, Label> {
  size = 0;
  readonly numbering: Numbering<State>;
  /** The caller's own states, unless the numbering stores their contents. */
  readonly #states: Column<State> | undefined;
  readonly #copy: ((state: State) => State) | undefined;
  #parents = integers(16);
  #labels: Column<Label> | undefined;
  #depths: Depths | undefined;

  constructor(space: Description<State, Label>, starts: readonly State[]) {
    this.numbering = chooseNumbering(space, starts[0]);
    this.#states = this.numbering instanceof ValueTable ? undefined : new Column();
    this.#copy = space.copy;
  }

  get depths(): Depths {
    this.#depths ??= new Depths(this);
    return this.#depths;
  }

  nodeOf(state: State): number {
    return this.numbering.find(state);
  }

  stateOf(node: number): State {
    const states = this.#states;
    return states === undefined ? (this.numbering as ValueTable<State>).at(node) : (states.get(node) as State);
  }

  checkUnchanged(node: number, state: State | undefined = this.#states?.get(node)): void {
    if (this.#states !== undefined) (this.numbering as Keys<State>).checkUnchanged(node, state as State);
  }

  parentOf(node: number): number {
    return this.#parents[node];
  }

  labelOf(node: number): Label | undefined {
    return this.#labels?.get(node);
  }

  /** Records the way to the node that was last numbered, or a better way to one that has no children yet. */
  attach(node: number, state: State, parent: number, label: Label | undefined): void {
    if (node === this.size && this.size++ === this.#parents.length) this.#parents = doubled(this.#parents);
    this.#parents[node] = parent;
    if (label !== undefined) this.#labels ??= new Column();
    this.#labels?.set(node, label);
    // The state is replaced too, since the earlier one may be only equivalent.
    if (this.#states === undefined) checkKeyIsDefined(state, state);
    else this.#states.set(node, this.keep(node, state));
  }

  /** A state that was passed to `go` and has this node, in a form that stays as it is. */
  keep(node: number, state: State): State {
    if (this.#states === undefined) return this.stateOf(node);
    return this.#copy === undefined ? state : this.#copy(state);
  }
}
