import { type Found, LazyFound, type Route, SHORT_ROUTE } from "../found.ts";
import type { ValueTable } from "../values/value-table.ts";

/** The end of a depth-first path. A step always stands for the same path, so a result can rebuild it long after. */
export interface Step<State, Label> {
  /** The state's number, in `values` if that stores the state. Otherwise `state` is the caller's own. */
  node: number;
  values: ValueTable<State> | undefined;
  readonly state: State | undefined;
  readonly label: Label | undefined;
  readonly cost: number;
  readonly depth: number;
  readonly previous: Step<State, Label> | undefined;
}

export function stateOf<State, Label>(step: Step<State, Label>): State {
  return step.values === undefined ? (step.state as State) : step.values.at(step.node);
}

export function routeToStep<State, Label>(end: Step<State, Label> | undefined): Route<State, Label> {
  const path: State[] = [];
  const labels: Label[] = [];
  for (let step = end; step !== undefined; step = step.previous) {
    path.push(stateOf(step));
    labels.push(step.label as Label);
  }
  labels.pop();
  return { path: path.reverse(), labels: labels.reverse() };
}

export function foundAtStep<State, Label>(step: Step<State, Label>): Found<State, Label> {
  if (step.depth > SHORT_ROUTE) return new LazyFound(stateOf(step), step.cost, () => routeToStep(step));
  const { path, labels } = routeToStep(step);
  return { state: path[step.depth], cost: step.cost, path, labels };
}
