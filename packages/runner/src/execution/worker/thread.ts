// A worker thread of the solver process: loads the puzzle, and runs the jobs and assists that it is handed.
import { type MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";
import type { Puzzle } from "@switchback/puzzle";
import type { FromThread, Result, ToThread } from "../protocol.ts";
import { faultOf } from "./faults.ts";
import { handlers } from "./handlers.ts";
import { type Host, hostFor } from "./host.ts";
import { routePrints } from "./prints.ts";

const GARBAGE_WORTH_COLLECTING = 64 * 2 ** 20;

const supervisor = parentPort as MessagePort;
const send = (message: FromThread, ports?: MessagePort[]): void => supervisor.postMessage(message, ports);

supervisor.on("message", (message: ToThread): void => {
  const memoryBefore = process.memoryUsage.rss();
  const result = attempt(message);
  send({ type: "done", result });
  if (Math.abs(process.memoryUsage.rss() - memoryBefore) > GARBAGE_WORTH_COLLECTING) collectGarbage();
});

function attempt(message: ToThread): Result<unknown> {
  const settings = message.type === "job" ? message.job.settings : message.settings;
  try {
    routePrints(settings.muted);
    // Only the first job answers for the time that loading takes.
    if (message.type === "job" && message.job.kind === "describe") send({ type: "lap" });
    const { default: subject } = require(settings.module);
    if (message.type === "assist") return { value: assist(subject, message.task) };
    const job = handlers[message.job.kind] as (host: Host, request: unknown) => unknown;
    send({ type: "lap" });
    return { value: job(hostFor(subject, settings, send), message.job.request) };
  } catch (error) {
    return { fault: faultOf(error, settings) };
  }
}

function assist(puzzle: Puzzle, port: MessagePort): void {
  const task = receiveMessageOnPort(port)?.message;
  port.close();
  puzzle.assist?.(task as never);
}

/** An idle thread never collects, so one position's tables would otherwise count against the next one's limit. */
function collectGarbage(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  process.getBuiltinModule("node:vm").runInNewContext("gc")();
}
