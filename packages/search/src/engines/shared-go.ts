// V8 must identify a `go` that was made afresh for one search at every call, which on a grid costs about as much as
// handling the move. One lasting function needs a single comparison, so the outermost running search borrows that one.
//
// V8 inlines a limited amount of bytecode, and `#private` names take more of it. So the dense engines, their meter and
// their queue use `private`, with `declare` to spare a field a first value of `undefined`. That saves up to a third.

import type { Go } from "../space.ts";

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
