import type { Profiler } from "node:inspector";
import { isDeepStrictEqual } from "node:util";
import { WrongResult } from "../../answers/answer.ts";
import type { CallRequest, Extras, Solved } from "../jobs.ts";
import { answerOf, type Call, type Caller, callerFor, checkedSolution } from "./call.ts";
import type { Host } from "./host.ts";
import { openInspector } from "./inspector.ts";
import { sourceProfile } from "./source-map.ts";

const PROFILE_INTERVAL_MICROSECONDS = 100;

export async function solveJob(host: Host, request: CallRequest & { extras: Extras }): Promise<Solved> {
  const { extras } = request;
  const caller = callerFor(host, request);
  const stopProfiler = extras.profile ? startProfiler(host.settings.module) : undefined;
  const call = await caller.call();
  const profileJson = stopProfiler?.();
  host.lap();
  const { parseMs, ms, stats } = call;
  const solved = { ...answerOf(call), parseMs, ms, stats, companions: caller.parser.companions() };
  const needsExplanation = caller.ladder.explain && solved.explanation === undefined;
  const needsSolution = needsExplanation || extras.solution || extras.picture || extras.file || extras.audit;
  if (!needsSolution) return { ...solved, profileJson };
  host.announce(solved);
  if (extras.audit) await auditInput(call, caller);
  return { ...withSolution(solved, call, caller, extras), profileJson };
}

function withSolution(solved: Solved, call: Call, { ladder }: Caller, extras: Extras): Solved {
  const found = checkedSolution(call, ladder);
  if (!found) return solved;
  const { explain, draw, files } = ladder;
  return {
    ...solved,
    solutionJson: extras.solution ? JSON.stringify(found.solution, withoutBigInts) : undefined,
    explanation: solved.explanation ?? explain?.(call.input, found.solution),
    picture: extras.picture ? draw?.(call.input, found.solution) : undefined,
    file: extras.file ? files?.[extras.file]?.(call.input, found.solution) : undefined,
  };
}

function withoutBigInts(_key: string, value: unknown): unknown {
  return typeof value === "bigint" ? String(value) : value;
}

/** Every call parses afresh, so a changed input can only mislead the part's own `check` and `draw`. */
async function auditInput({ input }: Call, { parser, ladder }: Caller): Promise<void> {
  if (!ladder.check && !ladder.draw) return;
  const fresh = await parser.parse();
  const isComparable = isDeepStrictEqual(fresh, await parser.parse());
  if (isComparable && !isDeepStrictEqual(input, fresh)) throw new WrongResult("the solver changed its input");
}

function startProfiler(module: string): () => string {
  const ask = openInspector();
  ask("Profiler.setSamplingInterval", { interval: PROFILE_INTERVAL_MICROSECONDS });
  ask("Profiler.start");
  return () => JSON.stringify(sourceProfile(ask<Profiler.StopReturnType>("Profiler.stop").profile, module));
}
