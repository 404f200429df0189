import { type Found, foundBy, LazyFound, SHORT_WALK, type Walk } from "../found.ts";
import type { Store } from "../values/store.ts";

/** The end of a depth-first path. A step always stands for the same path, so a result can rebuild it long after. */
export interface Step<State, Label> {
  /** `store.stateOf(node, kept)` gives this step's state. */
  store: Store<State>;
  node: number;
  readonly kept: State | undefined;
  readonly label: Label | undefined;
  readonly cost: number;
  readonly depth: number;
  readonly previous: Step<State, Label> | undefined;
}

export function stateOf<State, Label>(step: Step<State, Label>): State {
  return step.store.stateOf(step.node, step.kept);
}

export function walkToStep<State, Label>(end: Step<State, Label> | undefined): Walk<State, Label> {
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
  if (step.depth > SHORT_WALK) return new LazyFound(stateOf(step), step.cost, () => walkToStep(step));
  return foundBy(walkToStep(step), step.cost);
}
