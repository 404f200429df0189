export interface Route<State, Label> {
  /** The real states from a start to the end, both included. Each follows from the one before by a real move. */
  readonly path: State[];
  /** The label of each move: one fewer than the states. */
  readonly labels: Label[];
}

export interface Found<State, Label = unknown> extends Route<State, Label> {
  readonly state: State;
  readonly cost: number;
}

/** A result whose route is rebuilt when it is first read. */
export function found<State, Label>(
  state: State,
  cost: number,
  rebuild: () => Route<State, Label>,
): Found<State, Label> {
  let route: Route<State, Label> | undefined;
  return {
    state,
    cost,
    get path(): State[] {
      route ??= rebuild();
      return route.path;
    },
    get labels(): Label[] {
      route ??= rebuild();
      return route.labels;
    },
  };
}
