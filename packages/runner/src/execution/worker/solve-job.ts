import type { Profiler } from "node:inspector";
import { isDeepStrictEqual } from "node:util";
import { WrongResult } from "../../answers/answer.ts";
import type { CallRequest, Extras, Solved } from "../jobs.ts";
import { answerOf, type Call, type Caller, callerFor, checkedSolution } from "./call.ts";
import type { Host } from "./host.ts";
import { openInspector } from "./inspector.ts";
import { routePictures } from "./prints.ts";
import { sourceProfile } from "./source-map.ts";

const PROFILE_INTERVAL_MICROSECONDS = 100;

export async function solveJob(host: Host, request: CallRequest & { extras: Extras }): Promise<Solved> {
  const { extras } = request;
  const caller = callerFor(host, request);
  routePictures(host, !!extras.frames && !caller.ladder.draw);
  const stopProfiler = extras.profile ? startProfiler(host.settings.module) : undefined;
  const call = await caller.call();
  const profileJson = stopProfiler?.();
  host.send({ type: "lap" });
  const { parseMs, ms, stats } = call;
  const solved = { ...answerOf(call), parseMs, ms, stats, companions: caller.parser.companions() };
  const needsExplanation = caller.ladder.explain && solved.explanation === undefined;
  const needsSolution = needsExplanation || extras.solution || extras.picture || extras.file || extras.check;
  if (!needsSolution) return { ...solved, profileJson };
  host.send({ type: "answer", solved });
  if (extras.check) await auditInput(call, caller);
  return { ...withSolution(solved, call, caller, extras), profileJson };
}

function withSolution(solved: Solved, call: Call, { ladder }: Caller, extras: Extras): Solved {
  const found = checkedSolution(call, ladder);
  const { explain, draw, files, variants } = ladder;

  /** With no solution, a function of the input alone still works, and a lone rung's is given the plain answer. */
  function made<Made>(make?: (input: unknown, solution: unknown) => Made): Made | undefined {
    if (found || make?.length !== 2) return make?.(call.input, found?.solution);
    return variants.length === 1 && (solved.answer ?? null) !== null ? make(call.input, call.outcome) : undefined;
  }

  return {
    ...solved,
    solutionJson: found && extras.solution ? JSON.stringify(found.solution, withoutBigInts) : undefined,
    explanation: solved.explanation ?? (found && explain?.(call.input, found.solution)),
    picture: extras.picture ? made(draw) : undefined,
    file: extras.file ? made(files?.[extras.file]) : undefined,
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
