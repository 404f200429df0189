// Answers come first. Only an example or the site proves which answer is right, so variants never outvote each other:
// where they disagree and nothing is proved, none of them is ranked and none is called wrong.
import { type PlainAnswer, sameAnswer, showAnswer } from "../answers/answer.ts";
import type { Fault } from "../execution/protocol.ts";
import { mentions } from "../outside/read-output.ts";
import { type Contender, isTimed } from "./contender.ts";

const answerOf = ({ rounds }: Contender): PlainAnswer => rounds[0].first.answer ?? null;

const answered = (solver: Contender): string => `answered ${showAnswer(answerOf(solver))}`;

/** Gives a fault to each contender that may not be ranked. Call it again whenever another has found an answer. */
export function markMistakes(rivals: readonly Contender[]): void {
  // These faults depend on what the others answered, so they are decided afresh.
  for (const each of rivals)
    if (each.fault?.kind === "disputed" || each.fault?.kind === "unchecked") each.fault = undefined;
  const solvers = (): Contender[] => rivals.filter((each) => isTimed(each) && !each.row.wholeProcess);

  for (const solver of solvers()) solver.fault = provedMistake(solver);
  const plausible = solvers();
  for (const solver of plausible) solver.fault = disputeOver(solver, plausible);
  const [undisputed] = solvers();
  for (const program of rivals.filter((each) => isTimed(each) && each.row.wholeProcess))
    program.fault = outputFault(program, undisputed);
}

function provedMistake(solver: Contender): Fault | undefined {
  const verdict = solver.judge(answerOf(solver));
  if (verdict.kind !== "wrong" || !verdict.isProved) return undefined;
  return { kind: "wrong", message: `${answered(solver)}, but ${verdict.reason}` };
}

/**
 * Returns a fault if the answer is unproved and a rival or a recorded answer differs from it. Matching a record that
 * the site never accepted does not settle a dispute, because that record may be wrong too.
 */
function disputeOver(solver: Contender, plausible: readonly Contender[]): Fault | undefined {
  const verdict = solver.judge(answerOf(solver));
  if (verdict.isProved) return undefined;
  const rival = plausible.find((other) => !sameAnswer(answerOf(other), answerOf(solver)));
  const objections = [
    ...(rival ? [`"${rival.row.variant}" ${answered(rival)}`] : []),
    ...(verdict.kind === "wrong" ? [verdict.reason] : []),
  ];
  if (objections.length === 0) return undefined;
  return { kind: "disputed", message: `${answered(solver)}, but ${objections.join(", and ")}` };
}

/** An outside program's output has no known form, so all that can be said is whether the answer is in it. */
function outputFault(program: Contender, solver: Contender | undefined): Fault | undefined {
  if (!solver) return { kind: "unchecked", message: "the variants settled on no answer to look for in its output" };
  const answer = showAnswer(answerOf(solver));
  if (mentions(String(answerOf(program)), answer)) return undefined;
  return { kind: "disputed", message: `the answer ${answer} is not in its output` };
}
