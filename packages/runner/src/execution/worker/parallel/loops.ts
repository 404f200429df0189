// The loops that a module declares with `parallel`, and the way from each call to the threads.
import type { MessagePort } from "node:worker_threads";
import type { Loop } from "@switchback/puzzle/channel";
import type { Host } from "../host.ts";
import type { LoopJob } from "./chunks.ts";
import { help } from "./help.ts";
import { spread } from "./spread.ts";

const loops: Loop[] = [];
let isLoaded = false;
/** The job that may spread loops. There is none while a loop runs, so a loop inside another stays on its thread. */
let host: Host | undefined;

export function declareLoop(loop: Loop): Loop["run"] {
  if (isLoaded) throw new Error("parallel(…) belongs at the top level of a module, where every thread can find it");
  const declared = loops.push(loop) - 1;
  return (data, from, to, results) => {
    const current = host;
    if (!current || current.settings.threads === 1) return loop.run(data, from, to, results);
    host = undefined;
    try {
      return spread(current, { loop, declared, data, from, to, results });
    } finally {
      host = current;
    }
  };
}

/** Runs a module's top level, which is the only place that may declare loops. */
export async function declaringLoops<Module>(load: () => Module | Promise<Module>): Promise<Module> {
  [loops.length, isLoaded, host] = [0, false, undefined];
  try {
    return await load();
  } finally {
    isLoaded = true;
  }
}

/** Names the job that may spread loops from now on. */
export function spreadLoopsFor(current: Host | undefined): void {
  host = current;
}

export function helpWithLoop({ settings }: Host, job: LoopJob, port: MessagePort): void {
  help(settings.module, loops[job.declared], job, port);
}
