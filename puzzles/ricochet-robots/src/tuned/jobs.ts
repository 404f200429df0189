import { Pass, type PassJob } from "./pass.ts";
import { join, type Task, type Work } from "./teamwork.ts";
import { fillTrioPlane, type TrioJob } from "./trio-table.ts";

export function trioWork(job: TrioJob): Work {
  return (plane) => {
    fillTrioPlane(job, plane);
    return 0;
  };
}

/** What another thread does with a task that the search has delegated. */
export function assist(task: Task<PassJob | TrioJob>): void {
  const { job } = task;
  if (job.kind === "trio table") {
    join(task, trioWork(job));
  } else {
    const pass = new Pass(job);
    join(task, (chunk) => pass.runChunk(chunk));
  }
}
