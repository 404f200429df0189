import type { PartNumber } from "../../answers/answer.ts";
import { showAnswer } from "../../answers/answer.ts";
import { recordAnswer } from "../../answers/records.ts";
import type { PartDescription } from "../../execution/description.ts";
import type { Extras, Solved } from "../../execution/jobs.ts";
import type { Fault } from "../../execution/protocol.ts";
import { reported, Status } from "../../failure.ts";
import { type Case, caseName, partsFor } from "../../inputs/cases.ts";
import { hashOf, judge, type Knowledge, recordedInput, type Verdict } from "../../judge.ts";
import { defaultVariant } from "../../select-parts.ts";
import { type Session, statusOf } from "../../session.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { SolveFlags } from "./flags.ts";

/** What stays the same from one case of a command to the next. */
export interface Setup {
  session: Session;
  parts: readonly PartDescription[];
  knowledge: Knowledge;
  extras: Extras;
  flags: Pick<SolveFlags, "timeout" | "record" | "replace">;
}

export type PartResult = { part: PartNumber; variant: string } & (
  | { solved: Solved; verdict: Verdict; fault?: undefined }
  | { fault: Fault; solved?: undefined }
);

/** Solves the parts of a case one after the other, and stops early if the input is refused. */
export async function* solveCase(setup: Setup, item: Case): AsyncGenerator<PartResult> {
  for (const part of partsFor(item, setup.parts)) {
    const result = await solvePart(setup, item, part);
    yield result;
    if (result.fault && isRefusal(result.fault)) return;
  }
}

/** Whether a fault is the input's, whichever part or variant met it. */
export function isRefusal({ kind }: Fault): boolean {
  return kind === "input" || kind === "oversize";
}

export function statusOfResult(result: PartResult): Status {
  if (result.fault) return statusOf(result.fault);
  return result.verdict.kind === "wrong" ? Status.wrong : Status.ok;
}

export async function solvePart(setup: Setup, item: Case, description: PartDescription): Promise<PartResult> {
  const { session, flags, extras } = setup;
  const which = { part: description.part, variant: defaultVariant(description) };
  const progress = startProgress(`${caseName(item)}  part ${which.part}  ${which.variant}`);
  const options = { timeoutMs: flags.timeout && flags.timeout * 1000, onProgress: progress.update };
  const request = { ...which, problem: item.problem, extras };
  const { value: solved, fault } = await session.solver.run("solve", request, options).finally(progress.stop);
  if (fault) return { ...which, fault: nameDecliner(fault, which.variant) };

  const hash = hashOf(item, solved.companions);
  return { ...which, solved, verdict: await settle(setup, item, { hash, part: which.part, solved }) };
}

function nameDecliner(fault: Fault, variant: string): Fault {
  if (fault.kind !== "declined") return fault;
  return { ...fault, message: `the variant "${variant}" declines this input: ${fault.message}; try another --variant` };
}

/** Judges an answer, and records it if that was asked for. */
async function settle(
  setup: Setup,
  item: Case,
  found: { hash: string; part: PartNumber; solved: Solved },
): Promise<Verdict> {
  const { knowledge, flags, session } = setup;
  const { hash, part } = found;
  const { answer } = found.solved;
  if (answer === undefined) return { kind: "unknown" };
  const verdict = judge(knowledge, item, { hash, part, answer });
  if (!flags.record || verdict.kind === "right") return verdict;

  // --replace overrules the record alone, not an example's answer or the site's verdict.
  const otherwise = judge({ ...knowledge, records: [] }, item, { hash, part, answer });
  if (otherwise.kind === "wrong") return otherwise;
  const input = recordedInput(session.entry, item, hash);
  try {
    const kept = await recordAnswer(session.entry, { input, part, answer, replace: flags.replace ?? false });
    if (kept === undefined) return { kind: "recorded" };
    return { kind: "wrong", reason: `the recorded answer is ${showAnswer(kept)}; add --replace to replace it` };
  } catch (error) {
    // The answer may have taken long to find, so it is shown all the same.
    knowledge.status = reported(error);
    return verdict;
  }
}
