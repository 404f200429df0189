// A worker thread of the solver process: loads the puzzle, and runs the jobs and assists that it is handed.
import { type MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";
import type { Puzzle } from "@switchback/puzzle";
import type { Fault, FromThread, Result, SolverSettings, ToThread } from "../protocol.ts";
import { loadUnderDebugger } from "./debugging.ts";
import { faultOf } from "./faults.ts";
import { handlers } from "./handlers.ts";
import { type Host, hostFor } from "./host.ts";
import { startCounting } from "./kept-results-job.ts";
import { declaringLoops, helpWithLoop, spreadLoopsFor } from "./parallel/loops.ts";
import { refusePictures, routePictures } from "./pictures.ts";
import { routePrints } from "./prints.ts";
import { reloadModule, watchBuiltIns } from "./reloading.ts";
import { runner } from "./runner.ts";

const GARBAGE_WORTH_COLLECTING = 64 * 2 ** 20;

const NEVER_SETTLES: Fault = {
  kind: "thrown",
  message: "the solver returned a promise that never settles: nothing that it waits for is still running",
};

const supervisor = parentPort as MessagePort;
const send = (message: FromThread, ports?: MessagePort[]): void => supervisor.postMessage(message, ports);

let loaded: { instance: number; module: Promise<unknown> } | undefined;
/** Only a thread that may load its module again has this. */
let areBuiltInsUnchanged: (() => boolean) | undefined;

supervisor.on("message", async (message: ToThread): Promise<void> => {
  const memoryBefore = process.memoryUsage.rss();
  const result = await unlessStalled(attempt(message));
  send({ type: "done", result, canLoadAgain: areBuiltInsUnchanged?.() });
  // Collecting garbage after a benchmark's turn would slow the next contender, and hide a real cost of this one.
  if (message.job.kind === "turn") return;
  if (Math.abs(process.memoryUsage.rss() - memoryBefore) > GARBAGE_WORTH_COLLECTING) collectGarbage();
});

async function attempt({ job, task }: ToThread): Promise<Result<unknown>> {
  const { settings } = job;
  try {
    // Loading the module counts against this job's time limit, and against no other job's.
    if (job.kind === "describe") send({ type: "restart-timer" });
    if (job.kind === "countBlocks") startCounting();
    routePictures(settings, send);
    // A thread meets a second instance only if its settings say that it `reloads`.
    if (loaded?.instance !== job.instance)
      loaded = { instance: job.instance, module: declaringLoops(() => load(settings)) };
    const subject = ((await loaded.module) as { default: unknown }).default;
    const host = hostFor(subject, settings, send);
    spreadLoopsFor(task ? undefined : host);
    if (task && job.kind === "turn") runner.benchmarkCalls++;
    if (task) return { value: assist(host, task) };
    send({ type: "restart-timer" });
    return { value: await handlers[job.kind](host, job.request as never) };
  } catch (error) {
    return { fault: faultOf(error, settings) };
  }
}

async function load(settings: SolverSettings): Promise<unknown> {
  routePrints(settings);
  if (settings.reloads) areBuiltInsUnchanged ??= watchBuiltIns();
  if (settings.debugging) return loadUnderDebugger(settings.module, settings.debugging);
  return settings.reloads ? reloadModule(settings.module) : require(settings.module);
}

/**
 * Reports a promise that can never settle. The port to the supervisor usually keeps this thread alive, so we release it
 * for the while. Node then announces `beforeExit` exactly when no timer or other work is left that could settle it.
 */
function unlessStalled(attempting: Promise<Result<unknown>>): Promise<Result<unknown>> {
  return new Promise((resolve) => {
    function finish(result: Result<unknown>): void {
      process.off("beforeExit", stall);
      supervisor.ref();
      resolve(result);
    }
    const stall = (): void => finish({ fault: NEVER_SETTLES });
    process.on("beforeExit", stall);
    supervisor.unref();
    void attempting.then(finish);
  });
}

function assist(host: Host, port: MessagePort): void {
  const { task, loopJob } = receiveMessageOnPort(port)?.message ?? {};
  if (loopJob) {
    refusePictures();
    helpWithLoop(host, loopJob, port);
  } else (host.subject as Puzzle).assist?.(task as never);
  port.close();
}

/** An idle thread never collects garbage, so one position's tables would count against the next one's memory limit. */
function collectGarbage(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  process.getBuiltinModule("node:vm").runInNewContext("gc")();
}
