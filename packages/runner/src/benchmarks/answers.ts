// Answers come first: only a contender that is right gets a time and a rank.
import { type PlainAnswer, sameAnswer, showAnswer } from "../answers/answer.ts";
import { type Contender, isTimed } from "./contender.ts";

export const answerOf = ({ rounds }: Contender): PlainAnswer => rounds[0].first.answer ?? null;

const solversIn = (field: readonly Contender[]): Contender[] =>
  field.filter((contender) => isTimed(contender) && !contender.row.wholeProcess);

export function markMistakes(field: readonly Contender[]): void {
  const trusted = mostTrusted(field);
  for (const contender of solversIn(field)) {
    const reason = objectionTo(contender, trusted);
    if (reason)
      contender.fault = { kind: "wrong", message: `answered ${showAnswer(answerOf(contender))}, but ${reason}` };
  }
}

function objectionTo(contender: Contender, trusted: Contender | undefined): string | undefined {
  const verdict = contender.judge(answerOf(contender));
  if (verdict.kind !== "unknown") return verdict.kind === "wrong" ? verdict.reason : undefined;
  if (!trusted || sameAnswer(answerOf(contender), answerOf(trusted))) return undefined;
  return `"${trusted.row.variant}" answered ${showAnswer(answerOf(trusted))}`;
}

/** With no record, the answer that most variants give; between equally many, the one from the lowest rung. */
function mostTrusted(field: readonly Contender[]): Contender | undefined {
  const plausible = solversIn(field).filter((solver) => solver.judge(answerOf(solver)).kind !== "wrong");
  const votesFor = (solver: Contender): number =>
    plausible.filter((other) => sameAnswer(answerOf(other), answerOf(solver))).length;
  return plausible.toSorted((one, other) => votesFor(other) - votesFor(one))[0];
}

/** An outside program's output has no known form, so all that can be said is whether the answer is in it. */
export function outputNote(program: Contender, field: readonly Contender[]): string | undefined {
  const trusted = mostTrusted(field);
  if (!trusted) return "unchecked: no variant gave an answer to look for in its output";
  const spaced = (text: string): string => ` ${text.replace(/[^\w-]+/g, " ").trim()} `;
  const answer = showAnswer(answerOf(trusted));
  if (spaced(String(answerOf(program))).includes(spaced(answer))) return undefined;
  return `unchecked: the answer ${answer} is not in its output`;
}
