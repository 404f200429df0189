import { Expander } from "./expander.ts";
import { Nodes } from "./nodes.ts";
import { type PassJob, runChunk } from "./pass.ts";
import { type RelocationJob, relocateChunk } from "./relocation.ts";
import { join, type Task } from "./teamwork.ts";
import { fillTrioPlane, type TrioJob } from "./trio-table.ts";

/** What another thread does with a task that the search has delegated. */
export function assist(task: Task<PassJob | RelocationJob | TrioJob>): void {
  const { job } = task;
  if (job.kind === "trio table") {
    join(task, (plane) => fillTrioPlane(job, plane));
  } else if (job.kind === "relocation") {
    const nodes = new Nodes(job.arrays);
    join(task, (chunk) => relocateChunk(job, chunk, nodes));
  } else {
    const nodes = new Nodes(job.arrays);
    const expander = new Expander(job.course);
    join(task, (chunk) => runChunk(job, chunk, nodes, expander));
  }
}
