export interface Walk<State, Label> {
  /** The real states from a start to the end, both included. Each follows from the one before by a real move. */
  readonly path: State[];
  /** The label of each move: one fewer than the states. */
  readonly labels: Label[];
}

export interface Found<State, Label = unknown> extends Walk<State, Label> {
  readonly state: State;
  readonly cost: number;
}

export function foundBy<State, Label>({ path, labels }: Walk<State, Label>, cost: number): Found<State, Label> {
  return { state: path[path.length - 1], cost, path, labels };
}

/** Up to this many moves, building a walk at once costs less than deferring it. */
export const SHORT_WALK = 16;

/** A result whose walk is rebuilt when it is first read. */
export class LazyFound<State, Label> implements Found<State, Label> {
  readonly state: State;
  readonly cost: number;
  declare readonly path: State[];
  declare readonly labels: Label[];
  #walk: Walk<State, Label> | (() => Walk<State, Label>);

  constructor(state: State, cost: number, rebuild: () => Walk<State, Label>) {
    this.state = state;
    this.cost = cost;
    this.#walk = rebuild;
    Object.defineProperties(this, LazyFound.#getters);
  }

  // The getters are own and enumerable properties, so that spreading and JSON include `path` and `labels`. All results
  // share them, because V8 would keep a getter made for one result, and the whole search that it refers to, until a
  // full garbage collection.
  static readonly #getters = { path: LazyFound.#getter("path"), labels: LazyFound.#getter("labels") };

  static #getter(field: "path" | "labels"): PropertyDescriptor {
    return {
      enumerable: true,
      get(this: LazyFound<unknown, unknown>): unknown[] {
        if (typeof this.#walk === "function") this.#walk = this.#walk();
        return this.#walk[field];
      },
    };
  }
}
