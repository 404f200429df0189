import type { CallRequest, ExtraOutputs, Solved } from "../jobs.ts";
import { answerOf, type Call, type Caller, callerFor, checkedSolution, rawAnswerOf } from "./call.ts";
import type { Host } from "./host.ts";
import { recordFrames } from "./pictures.ts";
import { profiled } from "./profiling.ts";

export async function solveJob(host: Host, request: CallRequest & { extras: ExtraOutputs }): Promise<Solved> {
  const { extras } = request;
  const caller = callerFor(host, request);
  if (extras.frames && !caller.ladder.draw) recordFrames(host);
  const call = await (extras.profile ? profiled(host, caller.call) : caller.call());
  host.send({ type: "restart-timer" });
  const { parseMs, ms, stats } = call;
  const { parser } = caller;
  const solved = {
    ...answerOf(call),
    parseMs,
    ms,
    stats,
    companions: parser.companions(),
    companionNames: parser.companionNames(),
  };
  // An `explanation` is the solver's way to say that its solution is too costly to build unless it is asked for.
  const isReadByDefault = (caller.ladder.explain || caller.ladder.check) && solved.explanation === undefined;
  const needsSolution = isReadByDefault || extras.solution || extras.picture || extras.file || extras.check;
  if (!needsSolution) return solved;
  host.send({ type: "answer", solved });
  return withSolution(solved, call, caller, extras);
}

async function withSolution(solved: Solved, call: Call, caller: Caller, extras: ExtraOutputs): Promise<Solved> {
  const found = await checkedSolution(call, caller);
  const { explain, draw, files } = caller.ladder;

  /** Each function gets an input of its own, since `check` or another of them may have changed the last one. */
  async function made<Made>(make?: (input: unknown, solution: unknown) => Made): Promise<Made | undefined> {
    if (found) return make?.(await caller.parser.parse(), found.solution);
    if ((solved.answer ?? null) !== null) return make?.(await caller.parser.parse(), rawAnswerOf(call));
    // With no answer there is nothing to pass, which suits only a function that can do with the input alone.
    return make && make.length < 2 ? make(await caller.parser.parse(), undefined) : undefined;
  }

  return {
    ...solved,
    solutionJson: found && extras.solution ? JSON.stringify(found.solution, withoutBigInts) : undefined,
    explanation: solved.explanation ?? (found && explain?.(found.input, found.solution)),
    picture: extras.picture ? await made(draw) : undefined,
    file: extras.file ? await made(files?.[extras.file]) : undefined,
  };
}

function withoutBigInts(_key: string, value: unknown): unknown {
  return typeof value === "bigint" ? String(value) : value;
}
