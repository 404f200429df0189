// The thread's side of looking for results that are kept between calls. benchmarks/kept-results.ts explains the method.
import type { Profiler } from "node:inspector";
import type { Puzzle } from "@switchback/puzzle";
import { sumBy } from "es-toolkit";
import type { JobValue, Workload } from "../jobs.ts";
import { startClock } from "./clock.ts";
import type { Host } from "./host.ts";
import { type Inspector, isUrlOf, openInspector } from "./inspector.ts";
import { declaringLoops } from "./parallel/loops.ts";
import { type Digests, firstDifference, Reach } from "./reach/reach.ts";
import { reloadModule } from "./reloading.ts";
import { callAfresh, type Work, workFor } from "./work.ts";

let counter: Inspector;

/** V8 counts only in the code that it compiles from now on, so this comes before the module is loaded. */
export function startCounting(): void {
  counter = openInspector();
  counter.ask("Profiler.enable");
  counter.ask("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}

/** How many blocks of code each of three calls runs, in the puzzle and in its npm packages. */
export async function countBlocks(host: Host, workload: Workload): Promise<JobValue<"countBlocks">> {
  function takeCount(): number {
    const { result } = counter.ask<Profiler.TakePreciseCoverageReturnType>("Profiler.takePreciseCoverage");
    const scripts = result.filter(({ url }) => url.startsWith("file:") && !isUrlOf(url, __filename));
    // The first range is the whole function, which V8 stops reporting once it has optimised one with no branch.
    const blocks = scripts.flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges.slice(1)));
    return sumBy(blocks, ({ count }) => count);
  }

  const work = workFor(host, workload);
  const isStateless = (host.subject as Puzzle).stateless === true;
  const before = isStateless ? undefined : digestsOf(host, work.functions);
  takeCount();
  const counts: number[] = [];
  while (counts.length < 3) {
    await callAfresh(work);
    counts.push(takeCount());
  }
  counter.ask("Profiler.stopPreciseCoverage");
  const after = before && digestsOf(host, work.functions);
  const isUnchanged = before !== undefined && after !== undefined && firstDifference(before, after) === undefined;
  return { counts, mayKeepResults: !isStateless && !isUnchanged };
}

/** There are none if the functions reach something whose state is hidden. */
function digestsOf({ settings }: Host, functions: object[]): Digests | undefined {
  try {
    return new Reach(settings.module, { task: functions, run: functions[functions.length - 1] }, undefined).digests;
  } catch {
    return undefined;
  }
}

/** Runs the module's top level again, and times the two calls that follow. */
export async function timeAfterReload(host: Host, workload: Workload): Promise<JobValue<"timeAfterReload">> {
  // A reload makes V8 drop its optimised code, which would slow the first call as much as empty caches do.
  process.getBuiltinModule("node:v8").setFlagsFromString("--max-optimized-bytecode-size=0");
  process.getBuiltinModule("node:v8").setFlagsFromString("--no-maglev");
  const module = await declaringLoops(() => reloadModule(host.settings.module));
  const work = workFor({ ...host, subject: module.default }, workload);
  return { firstMs: await ownTimeOf(work), secondMs: await ownTimeOf(work) };
}

/** Times one call without its waits for a core, which on a busy machine can be longer than all that a cache saves. */
async function ownTimeOf(work: Work): Promise<number> {
  const stopClock = startClock();
  const { parseMs, ms } = await callAfresh(work);
  return (parseMs + ms) * stopClock().ownShare;
}
