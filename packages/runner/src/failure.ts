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

/** Prints a `Failure` that need not end the command, and returns its status. Any other error is a bug, and goes on up. */
export function reported(error: unknown): Status {
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  return error.status;
}

/** One status for a batch, which is the first of these that occurred. */
export function worstOf(statuses: readonly Status[]): Status {
  return (
    [Status.wrong, Status.badInput, Status.slower, Status.limit].find((status) => statuses.includes(status)) ??
    Status.ok
  );
}

const FILE_TROUBLES: Record<string, string> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

/** Why something failed, in plain words where the system's are cryptic. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return FILE_TROUBLES[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}
