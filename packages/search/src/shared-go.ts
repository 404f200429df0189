// A `go` made afresh for each search costs V8 a dozen instructions at every call, just to identify it. One lasting
// function costs two, which makes a search of a grid a third faster. So the outermost running search borrows that one.

import type { Go } from "./space.ts";

interface Receiver<State, Label> {
  receive(next: State, cost?: number, label?: Label): void;
}

const loan: { borrower: Receiver<unknown, unknown> | undefined } = { borrower: undefined };

function sharedGo(next: unknown, cost?: number, label?: unknown): void {
  (loan.borrower as Receiver<unknown, unknown>).receive(next, cost, label);
}

/** A `go` that passes its moves to `receiver`. A search that runs inside another's callback gets one of its own. */
export function borrowGo<State, Label>(receiver: Receiver<State, Label>): Go<State, Label> {
  if (loan.borrower !== undefined) return (next, cost, label) => receiver.receive(next, cost, label);
  loan.borrower = receiver;
  return sharedGo;
}

export function returnGo<State, Label>(go: Go<State, Label>): void {
  if (go === sharedGo) loan.borrower = undefined;
}
