// What a solver's fault means for the command that met it.

import { Failure, Status } from "../failure.ts";
import { type Fault, messageWithStack } from "./protocol.ts";

export function statusOf({ kind }: Fault): Status {
  if (kind === "input") return Status.badInput;
  return kind === "thrown" || kind === "wrong" ? Status.wrong : Status.limit;
}

export function failureOf(fault: Fault, subject: string): Failure {
  return new Failure(`${subject}: ${messageWithStack(fault)}`, statusOf(fault));
}

/** Whether a fault is the input's, whichever part or variant met it. */
export function isRefusal({ kind }: Fault): boolean {
  return kind === "input" || kind === "oversize";
}
