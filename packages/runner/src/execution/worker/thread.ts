// A worker thread of the solver process: loads the puzzle, and runs the jobs and assists that it is handed.
import { type MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";
import type { Puzzle } from "@switchback/puzzle";
import type { Fault, FromThread, Result, SolverSettings, ToThread } from "../protocol.ts";
import { loadUnderDebugger } from "./debugging.ts";
import { faultOf } from "./faults.ts";
import { handlers } from "./handlers.ts";
import { hostFor } from "./host.ts";
import { forgetMemos, startCounting } from "./measure-job.ts";
import { routePrints } from "./prints.ts";
import { joinLoop, spreadFor } from "./spreading.ts";

const GARBAGE_WORTH_COLLECTING = 64 * 2 ** 20;

const NEVER_SETTLES: Fault = {
  kind: "thrown",
  message: "the solver returned a promise that never settles: nothing that it waits for is still running",
};

const supervisor = parentPort as MessagePort;
const send = (message: FromThread, ports?: MessagePort[]): void => supervisor.postMessage(message, ports);

let loading: Promise<unknown> | undefined;

supervisor.on("message", async (message: ToThread): Promise<void> => {
  const memoryBefore = process.memoryUsage.rss();
  send({ type: "done", result: await unlessStalled(attempt(message)) });
  // After a benchmark's turn it would disturb the next contender's, and hide a cost of this one's.
  if (message.job.kind === "turn") return;
  if (Math.abs(process.memoryUsage.rss() - memoryBefore) > GARBAGE_WORTH_COLLECTING) collectGarbage();
});

async function attempt({ job, task }: ToThread): Promise<Result<unknown>> {
  const { settings } = job;
  try {
    // Only this job answers for the time that loading takes.
    if (job.kind === "describe") send({ type: "lap" });
    if (job.kind === "countBlocks") startCounting();
    loading ??= load(settings);
    const subject = ((await loading) as { default: unknown }).default;
    const host = hostFor(subject, settings, send);
    spreadFor(task ? undefined : host);
    if (task && job.kind === "turn") forgetMemos();
    if (task) return { value: assist(subject as Puzzle, task) };
    send({ type: "lap" });
    return { value: await handlers[job.kind](host, job.request as never) };
  } catch (error) {
    return { fault: faultOf(error, settings) };
  }
}

async function load(settings: SolverSettings): Promise<unknown> {
  routePrints(settings);
  return settings.debugging ? loadUnderDebugger(settings.module, settings.debugging) : require(settings.module);
}

/** Without the port to keep it alive, the thread runs out of work exactly when nothing can settle the promise. */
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

function assist(puzzle: Puzzle, port: MessagePort): void {
  const { task, loopWork } = receiveMessageOnPort(port)?.message ?? {};
  if (loopWork) joinLoop(loopWork, port);
  else puzzle.assist?.(task as never);
  port.close();
}

/** An idle thread never collects, so one position's tables would otherwise count against the next one's limit. */
function collectGarbage(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  process.getBuiltinModule("node:vm").runInNewContext("gc")();
}
