import { getSystemErrorMap } from "node:util";
import { warn } from "./terminal/output.ts";

export const Status = { ok: 0, wrong: 1, badInput: 2, limit: 3, slower: 4 } as const;
export type Status = (typeof Status)[keyof typeof Status];

/** An expected way for a command to end: its message is printed with no stack trace. */
export class Failure extends Error {
  readonly status: Status;

  constructor(message: string, status: Status = Status.badInput) {
    super(message);
    this.status = status;
  }
}

/** Prints a `Failure` that need not end the command, and returns its status. Any other error is a bug, and is rethrown. */
export function reported(error: unknown): Status {
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  return error.status;
}

/** Returns the status of a whole batch. The list below is in order of importance, so a wrong answer outranks a limit. */
export function worstOf(statuses: readonly Status[]): Status {
  return (
    [Status.wrong, Status.badInput, Status.slower, Status.limit].find((status) => statuses.includes(status)) ??
    Status.ok
  );
}

/** Says why something failed. A system error gives only its description, such as "permission denied", without its code. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
