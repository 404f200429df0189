import { type JobOptions, SolverProcess } from "../execution/client/solver-process.ts";
import type { JobKind, JobRequest, JobValue } from "../execution/jobs.ts";
import type { Result, SolverSettings } from "../execution/protocol.ts";

/** Runs one job in a process of its own, which is gone by the time this returns. */
export async function inFreshProcess<Kind extends JobKind>(
  launch: { scripts: string; settings: SolverSettings },
  kind: Kind,
  request: JobRequest<Kind>,
  options?: JobOptions,
): Promise<Result<JobValue<Kind>>> {
  const solver = new SolverProcess(launch.scripts, launch.settings);
  try {
    return await solver.run(kind, request, options);
  } finally {
    await solver.close();
  }
}
