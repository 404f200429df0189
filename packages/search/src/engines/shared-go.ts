// One `go` function, which the dense engines share for speed. If each search made its own `go`, V8 would have to work
// out which function that is at every call, and on a grid that costs about as much as handling the move. A single
// long-lived function needs one comparison. So the outermost running search borrows this one, and then returns it.
//
// V8 inlines only a limited amount of bytecode, and `#private` members take more of it. So the dense engines, `Meter`
// and `BucketRing` use TypeScript's `private`. They mark a field `declare` where it would otherwise start as
// `undefined`, which slows later reads. Together that saves up to a third of the time.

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
