// A store gives each distinct state a number, in order of arrival, so that an engine can work with numbers alone. Equal
// states get the same number. There are two stores: `ValueTable` compares states by their contents, and `KeyedStore`
// serves a description that has `key`, `size`, `index` or `tree`.

export interface Store<State> {
  readonly size: number;
  /** Roughly the memory that the contents of the states or keys take. */
  readonly bytes: number;
  /** A state's number, or -1. */
  find(state: State): number;
  /** A state's number, which is the next unused one if the state is new. */
  add(state: State): number;
  /** Gives a state the next unused number, by which it is found from now on. */
  renumber(state: State): number;
  /**
   * Returns what the caller must hold, and later pass to `stateOf` as `kept`, to get this state back. That is
   * `undefined` if the store can rebuild the state from its number.
   */
  keep(state: State): State | undefined;
  stateOf(number: number, kept: State | undefined): State;
  /** Throws if a state that was kept has been changed since, so that it has another key. */
  checkUnchanged(number: number, kept: State | undefined): void;
}
