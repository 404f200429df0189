import { WrongResult } from "../../answers/answer.ts";
import { Failure, Status } from "../../failure.ts";
import { type Fault, outOfMemory, type SolverSettings } from "../protocol.ts";
import { sourceStack } from "./source-map.ts";

/** Sorts whatever a puzzle's code threw into the kinds that users act on. */
export function faultOf(thrown: unknown, { memoryMib, module }: SolverSettings): Fault {
  if (!(thrown instanceof Error)) return { kind: "thrown", message: `the solver threw ${String(thrown)}` };
  const { message, code } = thrown as NodeJS.ErrnoException;
  if (thrown instanceof WrongResult) return { kind: "wrong", message };
  if (thrown instanceof Failure) return { kind: thrown.status === Status.limit ? "oversize" : "input", message };
  if (code === "BAD_INPUT") return { kind: "input", message };
  if (code === "DECLINED") return { kind: "declined", message };
  if (code === "SIZE_LIMIT" || code === "WORK_LIMIT") return { kind: "size", message };
  if (code === "STATES_LIMIT") return { kind: "time", message };
  if (code === "MEMORY_LIMIT") return outOfMemory(memoryMib, message);
  if (thrown instanceof RangeError) {
    if (/allocation failed/i.test(message)) return outOfMemory(memoryMib);
    if (/call stack/.test(message))
      return outOfMemory(memoryMib, "the solver ran out of stack: is a recursion endless?");
    if (/maximum size exceeded/.test(message)) {
      return { kind: "size", message: `${message}: JavaScript's limit is 2^24 entries; integer search keys have none` };
    }
  }
  return { kind: "thrown", message: `the solver threw ${thrown.name}: ${message}`, stack: sourceStack(thrown, module) };
}
