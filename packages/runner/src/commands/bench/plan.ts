import type { Revision } from "../../benchmarks/revision.ts";
import { Failure } from "../../failure.ts";
import { warn } from "../../terminal/output.ts";
import type { BenchFlags } from "./flags.ts";

/** What a run of `bench` was asked to do. */
export interface Plan {
  flags: BenchFlags;
  revision?: Revision;
  isDefaultsOnly?: boolean;
  /** Whether others are measured too, so that one which cannot be need not end the run. */
  isOneOfMany: boolean;
}

/** The compiled code of a source at the revision of `--against`. */
export async function earlierModule(plan: Plan, source: string, name: string): Promise<string | undefined> {
  if (!plan.revision) return undefined;
  try {
    const module = await plan.revision(source);
    if (!module) throw new Failure(`that revision does not have ${name}.`);
    return module;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const message = `--against ${plan.flags.against}: ${error.message}`;
    if (!plan.isOneOfMany) throw new Failure(message);
    warn(message);
    return undefined;
  }
}
