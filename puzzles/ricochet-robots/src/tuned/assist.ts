import { joinWork, type SharedWork } from "@switchback/puzzle";
import { fillTrioPlane, type TrioJob } from "./bounds/trio-table.ts";
import { Expander } from "./search/expander.ts";
import { type PassJob, runChunk } from "./search/pass.ts";
import { Nodes } from "./storage/nodes.ts";
import { type RehashJob, rehashChunk } from "./storage/rehash.ts";

/** What another thread does with work that the search has shared. */
export function assist(work: SharedWork<PassJob | RehashJob | TrioJob>): void {
  const { job } = work;
  if (job.kind === "trio table") {
    joinWork(work, (plane) => fillTrioPlane(job, plane));
  } else if (job.kind === "rehash") {
    const nodes = new Nodes(job.arrays);
    joinWork(work, (chunk) => rehashChunk(job, chunk, nodes));
  } else {
    const nodes = new Nodes(job.arrays);
    const expander = new Expander(job.config);
    joinWork(work, (chunk) => runChunk(job, chunk, nodes, expander));
  }
}
