import { Failure } from "../../failure.ts";
import type { Revision } from "../../revisions/check-out.ts";
import { warn } from "../../terminal/output.ts";

/** Code that is newer than the revision is an error if the user asked for it by name, and only a warning among many. */
export function reportMissing(revision: Revision, what: string, isOneOfMany: boolean): void {
  const message = `--against ${revision.name}: that revision does not have ${what}.`;
  if (!isOneOfMany) throw new Failure(message);
  warn(message);
}
