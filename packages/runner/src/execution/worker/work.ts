// What a benchmark calls, in one form for a puzzle's variant and for an entry of a shared package's benchmark.
import type { Workload } from "../jobs.ts";
import { type Call, callerFor, checkedSolution } from "./call.ts";
import type { Host } from "./host.ts";
import { runner } from "./runner.ts";

/** The default export of a shared package's `bench/*.bench.ts`. */
export interface Benchmark {
  title: string;
  /** With these, every contender is measured at each size, which its `prepare` is given. */
  sizes?: number[];
  contenders: {
    name: string;
    idea: string;
    /** Untimed. It returns the work to time, whose result is the answer. */
    prepare: (size?: number) => () => number;
    states?: number;
    /** The answer to expect, where the contenders do different work and so cannot check each other. */
    answer?: number;
  }[];
}

export interface Work {
  /** Each call times itself, so awaiting it adds nothing to its time. */
  call(): Call | Promise<Call>;
  /** The puzzle's or benchmark's own functions that a call runs. The last is the one that does the work. */
  functions: object[];
  verify?(call: Call): Promise<unknown>;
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
  const timed = prepare(workload.size);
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
