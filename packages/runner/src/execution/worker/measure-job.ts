// The thread's side of a benchmark: timed turns.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { clamp } from "es-toolkit";
import { changedAnswer, type PlainAnswer, sameAnswer, WrongResult } from "../../answers/answer.ts";
import type { JobRequest, Turn, Workload } from "../jobs.ts";
import { answerOf, type Call, callerFor, checkedSolution } from "./call.ts";
import type { Host } from "./host.ts";
import { runner } from "./runner.ts";

/** The default export of a shared package's `bench/*.bench.ts`. */
export interface Benchmark {
  title: string;
  contenders: {
    name: string;
    idea: string;
    /** Untimed. It returns the work to time, whose result is the answer. */
    prepare: () => () => number;
    states?: number;
    /** The answer to expect, where the contenders do different work and so cannot check each other. */
    answer?: number;
  }[];
}

interface Work {
  /** Each call times itself, so awaiting it adds nothing to its time. */
  call(): Call | Promise<Call>;
  /** The puzzle's or benchmark's own functions that a call runs. The last is the one that does the work. */
  functions: object[];
  verify?(call: Call): Promise<unknown>;
}

/** Its second field is the time that this thread has spent ready to run, but without a core. Only Linux has it. */
const SCHEDULER_FILE = "/proc/thread-self/schedstat";

let work: Work;
let firstAnswer: PlainAnswer | undefined;

/** The first turn of a thread brings the workload, and is a single call. */
export async function takeTurn(host: Host, { sliceMs, workload }: JobRequest<"turn">): Promise<Turn> {
  if (workload) work = workFor(host, workload);
  const total = { calls: 0, ms: 0, parseMs: 0 };
  const stopClock = startClock();
  const endsAt = performance.now() + sliceMs;
  let call: Call;
  do {
    call = await callAfresh(work);
    const { answer } = answerOf(call);
    if (workload) firstAnswer = answer;
    else if (!sameAnswer(answer, firstAnswer)) throw new WrongResult(changedAnswer(firstAnswer, answer));
    total.calls++;
    total.ms += call.parseMs + call.ms;
    total.parseMs += call.parseMs;
  } while (performance.now() < endsAt);
  const { wallMs, waitedMs } = stopClock();
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  if (workload) {
    host.send({ type: "restart-timer" });
    await work.verify?.(call);
    // V8 would otherwise collect young garbage between turns, off the clock.
    process.getBuiltinModule("node:v8").setFlagsFromString("--no-minor-gc-task");
  }
  const scale = (1 - waitedMs / wallMs) / total.calls;
  const times = { ms: total.ms * scale, parseMs: total.parseMs * scale, wallMs, waitedMs };
  return { answer: firstAnswer, stats: call.stats, calls: total.calls, peakBytes, ...times };
}

/** A call for which every `memoize` starts empty. */
export function callAfresh(work: Work): Call | Promise<Call> {
  runner.benchmarkCalls++;
  return work.call();
}

export function workFor(host: Host, workload: Workload): Work {
  if ("variant" in workload) {
    const caller = callerFor(host, workload);
    return { call: caller.call, functions: caller.functions, verify: (made) => checkedSolution(made, caller) };
  }
  const { prepare, states } = (host.subject as Benchmark).contenders[workload.contender];
  const timed = prepare();
  const stats: Call["stats"] = states === undefined ? {} : { states };
  return {
    functions: [timed],
    call() {
      const startedAt = performance.now();
      const outcome = timed();
      return { ms: performance.now() - startedAt, outcome, parseMs: 0, stats };
    },
  };
}

/** Tells how long other programs kept this thread from a core. Sleeping counts as the solver's own time. */
function startClock(): () => { wallMs: number; waitedMs: number } {
  const queuedMs = (): number =>
    existsSync(SCHEDULER_FILE) ? Number(readFileSync(SCHEDULER_FILE, "utf8").split(" ")[1]) / 1e6 : 0;
  const [startedAt, usageBefore, queuedBefore] = [performance.now(), process.cpuUsage(), queuedMs()];
  return () => {
    const waitedMs = queuedMs() - queuedBefore;
    const { user, system } = process.cpuUsage(usageBefore);
    const wallMs = performance.now() - startedAt;
    // A wait behind the solver's own threads is its own time too: all their work needs this long on every core.
    const leastMs = (user + system) / 1000 / availableParallelism();
    return { wallMs, waitedMs: clamp(waitedMs, 0, Math.max(0, wallMs - leastMs)) };
  };
}
