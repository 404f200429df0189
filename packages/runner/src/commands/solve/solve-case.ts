import { type PartNumber, showAnswer } from "../../answers/answer.ts";
import { recordAnswer } from "../../answers/records.ts";
import type { JobOptions } from "../../execution/client/solver-process.ts";
import { isRefusal, statusOf } from "../../execution/fault-status.ts";
import type { CpuProfile, ExtraOutputs, PartDescription, Shown, Solved } from "../../execution/jobs.ts";
import type { Fault } from "../../execution/protocol.ts";
import { reported, Status } from "../../failure.ts";
import { type Case, caseName, partsFor } from "../../inputs/cases.ts";
import { hashOf, judge, recordedInput, type StoredAnswers, type Verdict } from "../../inputs/judge.ts";
import { defaultVariant } from "../../inputs/parts.ts";
import type { Session } from "../../session.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { SolveFlags } from "./flags.ts";

/** What stays the same from one case of a command to the next. */
export interface SolveRun {
  session: Session;
  parts: readonly PartDescription[];
  stored: StoredAnswers;
  extrasFor?: (part: PartDescription) => ExtraOutputs;
  flags: Pick<SolveFlags, "timeout" | "record" | "replace">;
  onShown?: (item: Case, part: PartDescription, shown: Shown) => void;
  /** It is not called for a part that is cancelled. */
  onEnded?: (item: Case, part: PartDescription, fault: Fault | undefined) => void;
  onProfile?: (item: Case, part: PartDescription, profile: CpuProfile) => void;
}

export interface Answered {
  part: PartNumber;
  variant: string;
  solved: Solved;
  verdict: Verdict;
  fault?: undefined;
}

interface Failed {
  part: PartNumber;
  variant: string;
  fault: Fault;
  solved?: undefined;
  /** The answer, if only rebuilding or drawing its solution failed. */
  answered?: Answered;
}

export type PartResult = Answered | Failed;

/** An answer is held back this long while its solution is rebuilt and checked. After that it is shown on its own. */
const PATIENCE_MS = 200;

/** Solves the parts of a case one after the other, and stops early if the input is refused. */
export async function* solveCase(
  run: SolveRun,
  item: Case,
  onAnswer?: (answered: Answered) => void,
): AsyncGenerator<PartResult> {
  for (const part of partsFor(item, run.parts)) {
    const result = await solvePart(run, item, part, onAnswer);
    yield result;
    if (result.fault && isRefusal(result.fault)) return;
  }
}

export function statusOfResult(result: PartResult): Status {
  if (result.fault) return statusOf(result.fault);
  return result.verdict.kind === "wrong" ? Status.wrong : Status.ok;
}

/** Solves one part with its default variant. `onAnswer` is called early if the solution is slow to rebuild. */
export async function solvePart(
  run: SolveRun,
  item: Case,
  description: PartDescription,
  onAnswer?: (answered: Answered) => void,
): Promise<PartResult> {
  const { session, flags, stored } = run;
  const extras = { check: flags.record, ...run.extrasFor?.(description) };
  const which = { part: description.part, variant: defaultVariant(description) };
  const progress = startProgress(`${caseName(item)}  part ${which.part}  ${which.variant}`);
  let announced: Solved | undefined;
  let patience: NodeJS.Timeout | undefined;

  function judged(solved: Solved): Answered {
    const { answer } = solved;
    const found = { hash: hashOf(item, solved.companions), part: which.part };
    return {
      ...which,
      solved,
      verdict: answer === undefined ? { kind: "unknown" } : judge(stored, item, { ...found, answer }),
    };
  }

  const options: JobOptions = {
    timeoutMs: flags.timeout && flags.timeout * 1000,
    onProgress: progress.update,
    onShown: (shown) => run.onShown?.(item, description, shown),
    onProfile: (profile) => run.onProfile?.(item, description, profile),
    onAnswer(solved) {
      announced = solved;
      if (onAnswer) patience = setTimeout(() => onAnswer(judged(solved)), PATIENCE_MS);
    },
  };
  const { value, fault } = await session.solver
    .run("solve", { ...which, problem: item.problem, extras }, options)
    .finally(() => {
      progress.stop();
      clearTimeout(patience);
    });
  run.onEnded?.(item, description, fault);
  if (fault) {
    const answered = announced && fault.kind !== "wrong" ? judged(announced) : undefined;
    return { ...which, fault: nameDecliner(fault, which.variant), answered };
  }
  const answered = judged(value);
  return flags.record ? { ...answered, verdict: await record(run, item, answered) } : answered;
}

function nameDecliner(fault: Fault, variant: string): Fault {
  if (fault.kind !== "declined") return fault;
  return { ...fault, message: `the variant "${variant}" declines this input: ${fault.message}; try another --variant` };
}

/** Records an answer that nothing contradicts, and returns its new verdict. */
async function record(run: SolveRun, item: Case, { part, solved, verdict }: Answered): Promise<Verdict> {
  const { stored, flags, session } = run;
  const { answer } = solved;
  if (answer === undefined || verdict.kind === "right") return verdict;
  const hash = hashOf(item, solved.companions);

  // --replace overrules the record alone, not an example's answer or the site's verdict.
  const otherwise = judge({ ...stored, records: [] }, item, { hash, part, answer });
  if (otherwise.kind === "wrong") return otherwise;
  const input = recordedInput(session.entry, item, hash);
  try {
    const kept = await recordAnswer(session.entry, { input, part, answer, replace: flags.replace ?? false });
    if (kept === undefined) return { kind: "recorded" };
    const reason = verdict.kind === "wrong" ? verdict.reason : `another run has just recorded ${showAnswer(kept)}`;
    return { ...verdict, kind: "wrong", reason: `${reason}; add --replace to replace the record` };
  } catch (error) {
    // The answer may have taken long to find, so it is shown all the same.
    stored.status = reported(error);
    return verdict;
  }
}
